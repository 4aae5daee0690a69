import type { RunOptions, RunResult, Sandbox } from '@pawl/sandbox';
import { attempt, call, pathList, survey } from './script.ts';

/** Runs the project's set-up after a `checkOut`, and remembers what it did, so that none of it is captured. */
export const setUp = (sandbox: Sandbox, command: string, options: RunOptions): Promise<RunResult> =>
  asSetUp(sandbox, () => sandbox.run(command, options));

/** The same, for any work that stands in for a set-up. */
export async function asSetUp<Result>(sandbox: Sandbox, work: () => Promise<Result>): Promise<Result> {
  const before = await survey(sandbox);
  await call(sandbox, 'before_set_up', { stdin: pathList([...before.changed, ...before.added]) });
  const result = await work();
  const after = await survey(sandbox);
  // Git records no empty folder, so the new ones are noted by name.
  const created = new Set(after.folders).difference(new Set([...before.folders, ...after.marked]));
  await call(sandbox, 'after_set_up', { args: [...created], stdin: pathList([...after.changed, ...after.added]) });
  return result;
}

/** Names the set-up that has just succeeded. The note lasts until the next one begins, or until the tree is lost. */
export const noteSetUp = (sandbox: Sandbox, name: string): Promise<unknown> =>
  call(sandbox, 'note_set_up', { args: [name] });

export const wasSetUp = async (sandbox: Sandbox, name: string): Promise<boolean> =>
  (await attempt(sandbox, 'was_set_up', { args: [name] })).exitCode === 0;
