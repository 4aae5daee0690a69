import { type Capture, EXPANDED_BYTES, type Mirror, tooLarge } from '@pawl/git';
import { CommitId, LIMITS } from '@pawl/proto';
import type { Sandbox } from '@pawl/sandbox';
import { delivery } from './check-out.ts';
import { attempt, call, pathList, survey, TreeFault } from './script.ts';

/** The script's exit statuses for a working tree that the actor must change. */
const STATUS = { tooLarge: 10, badName: 11, filtered: 12 };

const refused = (reason: string): Capture => ({ kind: 'refused', reason: reason.replaceAll('\0', '').slice(0, 4000) });

/** The working tree as it stands, less dependencies and what set-up did, as a tree in the mirror. */
export async function capture(sandbox: Sandbox, mirror: Mirror, base: string): Promise<Capture> {
  try {
    return await captureOnce(sandbox, mirror, base);
  } catch (error) {
    if (!(error instanceof TreeFault)) throw error;
  }
  try {
    // Pawl's own repository is within the actor's reach, and its loss must not cost the round's work.
    if ((await attempt(sandbox, 'sound')).exitCode !== 0) {
      await call(sandbox, 'adopt', delivery(base, await mirror.ship({ commit: base, others: [], held: [] })));
    }
    return await captureOnce(sandbox, mirror, base);
  } catch (error) {
    if (!(error instanceof TreeFault)) throw error;
    return refused(`Git could not read the working tree. Mend or remove what it names. ${error.said}`);
  }
}

async function captureOnce(sandbox: Sandbox, mirror: Mirror, base: string): Promise<Capture> {
  const { changed, added } = await survey(sandbox);
  const paths = [...changed, ...added];
  const garbled = paths.find((path) => path.includes('\uFFFD'));
  if (garbled)
    return refused(`The name of ${garbled} is not valid UTF-8. Rename it if it is new, or leave it as it was.`);

  const result = await attempt(sandbox, 'capture', {
    args: [String(EXPANDED_BYTES)],
    stdin: pathList(paths),
    maxBytes: LIMITS.bundleBytes,
  });
  const { exitCode, stdout, overflowed } = result;
  if (overflowed || exitCode === STATUS.tooLarge) return refused(tooLarge(await sizes(sandbox)));
  if (exitCode === STATUS.badName) {
    return refused(
      `Git cannot store these paths. Rename or remove them.\n${String(stdout).replaceAll('Ignoring path ', '')}`,
    );
  }
  if (exitCode === STATUS.filtered) {
    return refused(`Pawl cannot commit a file that git stores through a filter. Undo your change to ${stdout}`);
  }

  const newline = stdout.indexOf('\n');
  const tree = CommitId.safeParse(stdout.toString('latin1', 0, Math.min(newline, 100))).data;
  if (exitCode !== 0 || !tree) throw new TreeFault(result);
  return mirror.admit({ pack: stdout.subarray(newline + 1), tree, base });
}

async function sizes(sandbox: Sandbox): Promise<{ path: string; size: number }[]> {
  const lines = (await call(sandbox, 'sizes')).toString().matchAll(/^(\d+) (.+)$/gm);
  return Array.from(lines, ([, size, path = '']) => ({ path, size: Number(size) }));
}
