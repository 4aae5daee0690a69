import { createTurns, lockFile } from '@pawl/lock';
import { Fault } from '@pawl/proto';

const PATIENCE_MS = 60_000;

export const inTurn = createTurns().take;

/** Runs a job alone among all the machine's processes. */
export function exclusively<T>(file: string, job: () => Promise<T>): Promise<T> {
  return inTurn(file, async () => {
    using lock = await lockFile(file, PATIENCE_MS);
    if (!lock) throw new Fault('transient', `Another Pawl process has held ${file} for a minute.`);
    return await job();
  });
}
