/** Keeps the machine from idle sleep while a goal runs. */
import { type ChildProcess, spawn } from 'node:child_process';
import type { Context, Service } from '@pawl/jobs';

/** News comes with every change to a goal, and idle sleep takes minutes, so one look serves all that come together. */
const LOOK_MS = 1000;

/** Each holds its lock while `cat` runs, and `cat` runs until the server closes its input, or dies. */
const INHIBITORS: Partial<Record<NodeJS.Platform, [string, string[]]>> = {
  linux: ['systemd-inhibit', ['--what=idle', '--who=Pawl', '--why=A goal is running', 'cat']],
  darwin: ['caffeinate', ['-i', 'cat']],
};

export function keepAwake({ store, bus, log }: Context): Service {
  const inhibitor = INHIBITORS[process.platform];
  let holder: ChildProcess | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  function hold(wanted: boolean): void {
    if (wanted && inhibitor) {
      // A machine with no such program, or no session manager for it, has no idle sleep either.
      holder ??= spawn(...inhibitor, { stdio: ['pipe', 'ignore', 'ignore'] }).on('error', (err) =>
        log.debug({ err }, 'idle sleep not held off'),
      );
    } else {
      holder?.stdin?.destroy();
      holder = undefined;
    }
  }

  function lookSoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      store.overview.countUnended().then(
        ({ running = 0 }) => hold(running > 0 && !stopped),
        () => stopped || lookSoon(),
      );
    }, LOOK_MS);
  }

  const unlisten = bus.listen('*', lookSoon);
  lookSoon();
  return {
    async stop() {
      stopped = true;
      unlisten();
      clearTimeout(timer);
      hold(false);
    },
  };
}
