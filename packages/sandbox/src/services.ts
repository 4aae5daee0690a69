import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, type Service } from '@pawl/proto';
import type { Sandbox } from './sandbox.ts';

const READY_WITHIN_SECONDS = 60;
const PROBE_SECONDS = 10;
const POLL_MS = 50;
const LOG_CHARS = 4000;
/** A service with no health check counts as ready once it has not failed for this long. */
const SETTLE_MS = 300;

const START = `mkdir -p "$PAWL_STATE"
{ bash -c "$PAWL_SERVICE" || echo $? >"$PAWL_STATE/status"; } >"$PAWL_STATE/log" 2>&1 &`;

/** The state of the container of the service at this place in the settings. */
export type InspectImage = (index: number) => Promise<ServiceState>;

interface ServiceState {
  /** Left out while it runs. */
  exitCode?: number | undefined;
  log(): Promise<string>;
}

/** In order, so that a service can rely on those before it. A runtime has already started those that are images. */
export async function startServices(
  services: Service[],
  run: Sandbox['run'],
  inspectImage?: InspectImage,
): Promise<void> {
  for (const [index, service] of services.entries()) {
    await startService(service, run, 'image' in service ? inspectImage?.bind(null, index) : undefined);
  }
}

async function startService(
  service: Service,
  run: Sandbox['run'],
  inspectContainer?: () => Promise<ServiceState>,
): Promise<void> {
  const env = { ...service.env, PAWL_STATE: `/tmp/.pawl-service-${randomUUID()}` };
  const shell = (command: string, more = {}) =>
    run(command, { timeoutSeconds: PROBE_SECONDS, env: { ...env, ...more } });

  async function inspectCommand(): Promise<ServiceState> {
    // Exiting 0 is no failure: `pg_ctl start` and its like leave a daemon behind.
    const status = await shell('[[ -s $PAWL_STATE/status ]] && cat "$PAWL_STATE/status"');
    return {
      exitCode: status.exitCode === 0 ? Number(status.output) : undefined,
      log: async () => (await shell(`tail -c ${LOG_CHARS} "$PAWL_STATE/log" 2>/dev/null`)).output,
    };
  }

  async function failure(state: ServiceState, what: string, probeOutput = ''): Promise<Fault> {
    const name = service.name ?? ('command' in service ? service.command : service.image);
    const log = (await state.log()).slice(-LOG_CHARS).replaceAll('\0', '');
    const output = `${log}${probeOutput}`.trim() || '(none)';
    return new Fault('unavailable', `The service "${name}" ${what}. Mend it in the settings. Its output:\n${output}`);
  }

  if ('command' in service) await shell(START, { PAWL_SERVICE: service.command });
  const probes = [service.port && portProbe(service.port), service.ready].filter((probe) => typeof probe === 'string');
  const deadline = performance.now() + READY_WITHIN_SECONDS * 1000;
  for (;;) {
    await sleep(probes.length > 0 ? POLL_MS : SETTLE_MS);
    const state = await (inspectContainer ?? inspectCommand)();
    if (state.exitCode !== undefined) throw await failure(state, `exited with status ${state.exitCode}`);

    const probe = await shell(probes.map((command) => `(\n${command}\n)`).join(' && '));
    if (probe.exitCode === 0) return;
    if (performance.now() > deadline)
      throw await failure(state, `was not ready in ${READY_WITHIN_SECONDS} s`, probe.output);
  }
}

const portProbe = (port: number) =>
  `{ : </dev/tcp/127.0.0.1/${port} || : </dev/tcp/::1/${port}; } 2>/dev/null || ! echo "Nothing listens on port ${port}."`;
