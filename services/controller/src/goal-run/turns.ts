import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

/** A busy goal changes many times a second, and its GoalRun need not. */
const REST_MS = 500;
/** Each turn holds one of the database's connections while it uses others. */
const AT_ONCE = 4;

/** Asks for a turn of `work` under a name. Requests that come during a turn, or the rest after it, share the next. */
export function takeTurns(work: (name: string) => Promise<'done' | 'again'>, signal: AbortSignal) {
  const limit = pLimit(AT_ONCE);
  const wanted = new Set<string>();
  const active = new Set<string>();

  async function serve(name: string): Promise<void> {
    active.add(name);
    while (wanted.delete(name)) {
      if ((await limit(() => (signal.aborted ? 'done' : work(name)))) === 'again') wanted.add(name);
      await sleep(REST_MS, undefined, { ref: false });
    }
    active.delete(name);
  }

  return (name: string): void => {
    wanted.add(name);
    if (!active.has(name)) void serve(name);
  };
}
