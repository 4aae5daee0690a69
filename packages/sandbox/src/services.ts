import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, type Service } from '@pawl/proto';
import type { Sandbox } from './sandbox.ts';

const READY_WITHIN_SECONDS = 60;
const PROBE_SECONDS = 10;
const POLL_MS = 50;
/** A service with no health check counts as ready once it has not failed for this long. */
const SETTLE_MS = 300;

const START = `mkdir -p "$PAWL_STATE"
{ bash -c "$PAWL_SERVICE" || echo $? >"$PAWL_STATE/status"; } >"$PAWL_STATE/log" 2>&1 &`;

/** In order, so that a service can rely on those before it. A runtime has already started those that are images. */
export async function startServices(services: Service[], run: Sandbox['run']): Promise<void> {
  for (const service of services) await startService(service, run);
}

async function startService(service: Service, run: Sandbox['run']): Promise<void> {
  const env = { ...service.env, PAWL_STATE: `/tmp/.pawl-service-${randomUUID()}` };
  const shell = (command: string, more = {}) =>
    run(command, { timeoutSeconds: PROBE_SECONDS, env: { ...env, ...more } });

  async function failure(what: string, probeOutput = ''): Promise<Fault> {
    const name = service.name ?? ('command' in service ? service.command : service.image);
    const log = await shell('tail -c 4000 "$PAWL_STATE/log" 2>/dev/null');
    const output = `${log.output}${probeOutput}`.trim() || '(none)';
    return new Fault('unavailable', `The service "${name}" ${what}. Mend it in the settings. Its output:\n${output}`);
  }

  if ('command' in service) await shell(START, { PAWL_SERVICE: service.command });
  const probes = [service.port && portProbe(service.port), service.ready].filter((probe) => typeof probe === 'string');
  const deadline = performance.now() + READY_WITHIN_SECONDS * 1000;
  for (;;) {
    await sleep(probes.length > 0 ? POLL_MS : SETTLE_MS);
    // Exiting 0 is no failure: `pg_ctl start` and its like leave a daemon behind.
    const status = await shell('[[ -s $PAWL_STATE/status ]] && cat "$PAWL_STATE/status"');
    if (status.exitCode === 0) throw await failure(`exited with status ${Number(status.output)}`);

    const probe = await shell(probes.map((command) => `(\n${command}\n)`).join(' && '));
    if (probe.exitCode === 0) return;
    if (performance.now() > deadline) throw await failure(`was not ready in ${READY_WITHIN_SECONDS} s`, probe.output);
  }
}

const portProbe = (port: number) =>
  `{ : </dev/tcp/127.0.0.1/${port} || : </dev/tcp/::1/${port}; } 2>/dev/null || ! echo "Nothing listens on port ${port}."`;
