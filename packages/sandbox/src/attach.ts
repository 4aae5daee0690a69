import { Fault, Outage } from '@pawl/proto';
import type { Call, Channel, Limit } from './channel.ts';
import { environmentFor } from './environment.ts';
import { createCapture, excerptOf } from './output.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';
import { type InspectImage, startServices } from './services.ts';

const RUN_OUTPUT_BYTES = 32 * 1024;
const TRANSFER_TIMEOUT_SECONDS = 600;

/** What a runtime provides: a place where the agent runs. */
export interface Enclosure {
  channel: Channel;
  /** Variables for commands, which were not known when the agent started. */
  env?: Record<string, string>;
  inspectImage?: InspectImage;
  /** Why the channel broke, if the cause lies outside the sandbox. */
  explainLoss?(): Promise<Fault | undefined>;
  /** The limit that the kernel has enforced since the last call, which may explain why a command failed. */
  limitEnforced(): Promise<Limit | null>;
  /** Whether the disk that it shares with the machine has no room left. */
  isDiskFull?(): boolean;
  refusedHosts(): Promise<string[]>;
  /** Ends every command's process. Called once. */
  destroy(): Promise<void>;
}

/** The part of a sandbox that is the same under every runtime. */
export function attach(enclosure: Enclosure, { settings, role }: SandboxSpec, signal: AbortSignal): Sandbox {
  let closing: Promise<void> | undefined;
  let services: Promise<void> | undefined;
  let loss: Promise<Fault | undefined> | undefined;

  function close(): Promise<void> {
    signal.removeEventListener('abort', abort);
    closing ??= enclosure.destroy();
    return closing;
  }
  // A failure to close reaches whoever calls `close`.
  const abort = () => void close().catch(() => {});
  if (signal.aborted) abort();
  else signal.addEventListener('abort', abort);

  async function call(request: Call) {
    try {
      if (closing) throw new Fault('transient', 'The sandbox is closed.');
      // A failure for want of room says nothing about the work. Only the actor's own commands are left to make room.
      const lacksRoom = () => (role === 'verifier' || request.verb === 'transfer') && enclosure.isDiskFull?.();
      const lackedRoom = lacksRoom();
      const answer = await enclosure.channel.call(request);
      if (answer.exitCode !== 0 && !answer.stoppedBy && (lackedRoom || lacksRoom())) {
        throw new Outage("The disk under Pawl's data folder is full. Free some space.");
      }
      return answer;
    } catch (error) {
      const isLost = !closing && error instanceof Fault && error.kind === 'transient';
      if (isLost) loss ??= enclosure.explainLoss?.().catch(() => undefined);
      const explained = isLost && (await loss);
      throw signal.aborted ? signal.reason : explained || error;
    }
  }

  const run: Sandbox['run'] = async (script, { timeoutSeconds, maxBytes = RUN_OUTPUT_BYTES, env }) => {
    const output = createCapture(Math.ceil(maxBytes / 2), Math.floor(maxBytes / 2));
    const { exitCode, stoppedBy } = await call({
      verb: 'run',
      script,
      env: { ...enclosure.env, ...environmentFor(script), ...settings.env, ...env },
      timeoutSeconds,
      onOutput: output.add,
    });
    return {
      exitCode,
      output: excerptOf(output.finish()),
      stoppedBy: stoppedBy ?? (exitCode === 0 ? null : await enclosure.limitEnforced()),
    };
  };

  return {
    run,
    async transfer(script, { stdin, args, maxBytes, timeoutSeconds = TRANSFER_TIMEOUT_SECONDS }) {
      const output = createCapture(maxBytes, 0);
      const answer = await call({ verb: 'transfer', script, args, stdin, timeoutSeconds, onOutput: output.add });
      const { head, dropped } = output.finish();
      const note = answer.stoppedBy ? `Stopped at the sandbox's limit on ${answer.stoppedBy}.\n` : '';
      return { exitCode: answer.exitCode, stdout: head, stderr: answer.stderr + note, overflowed: dropped > 0 };
    },
    startServices() {
      services ??= startServices(settings.services, run, enclosure.inspectImage);
      return services;
    },
    refusedHosts: () => enclosure.refusedHosts(),
    close,
  };
}
