import { provideBubblewrap } from '../packages/cli/src/bubblewrap.ts';

/** Vitest's workers inherit the environment that this leaves. */
export async function setup(): Promise<void> {
  Object.assign(process.env, await provideBubblewrap());
}
