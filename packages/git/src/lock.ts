import { lockFile } from '@pawl/lock';
import { Fault } from '@pawl/proto';

const PATIENCE_MS = 60_000;

const queues = new Map<string, Promise<unknown>>();

/** Runs this process's jobs for one key in turn. */
export function inTurn<T>(key: string, job: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(job);
  const settled: Promise<unknown> = result
    .catch(() => {})
    .then(() => queues.get(key) === settled && queues.delete(key));
  queues.set(key, settled);
  return result;
}

/** Runs a job alone among all the machine's processes. */
export function exclusively<T>(file: string, job: () => Promise<T>): Promise<T> {
  return inTurn(file, async () => {
    using lock = await lockFile(file, PATIENCE_MS);
    if (!lock) throw new Fault('transient', `Another Pawl process has held ${file} for a minute.`);
    return await job();
  });
}
