import { section, sections } from '@pawl/agent';
import type { Mirror } from '@pawl/git';
import { mapOf, survey } from '@pawl/graph';
import { clip, LIMITS } from '@pawl/proto';

const GUIDES = ['agents.md', 'claude.md'];
const GUIDE = new RegExp(`(^|/)(${GUIDES.map(RegExp.escape).join('|')})$`, 'i');
const ENTRIES_SHOWN = 80;
const SLOW_TO_MAP = 1000;

/**
 * A first look at the repository: its files, and what it asks of agents. Where the files are too many to list,
 * `focus` holds the texts by which to pick out those that matter.
 */
export async function describeProject(
  mirror: Mirror,
  commit: string,
  maxBytes: number,
  focus?: string[],
): Promise<string> {
  const entries = await mirror.list(commit);
  const paths = entries.map(({ path }) => path);
  const regular = entries.filter(({ mode, path }) => mode.startsWith('100') && !path.includes('/'));
  const [guide] = GUIDES.flatMap((name) => regular.filter(({ path }) => path.toLowerCase() === name));
  const instructions = (guide && (await mirror.read(commit, guide.path, LIMITS.fileBytes)))?.toString().trim() ?? '';
  const shownWhole = instructions.length <= maxBytes ? guide?.path : undefined;
  const unshown = paths.filter((path) => path !== shownWhole && GUIDE.test(path));
  return sections(
    Buffer.byteLength(paths.join('\n')) <= maxBytes / 2
      ? section('Files', paths.join('\n') || 'None: the project is empty.')
      : await describeManyFiles(mirror, commit, paths, maxBytes / 2, focus),
    section(`${guide?.path} (follow it)`, clip(instructions, maxBytes)),
    section('Read these before you work in their folders', clip(unshown.join('\n'), maxBytes / 8)),
  );
}

/** Starts on the map of a large commit that the next round is likely to begin from. That round reports any failure. */
export async function lookAhead(mirror: Mirror, commit: string): Promise<void> {
  if ((await mirror.list(commit)).length > SLOW_TO_MAP) survey(mirror, commit).catch(() => {});
}

async function describeManyFiles(mirror: Mirror, commit: string, paths: string[], maxBytes: number, focus?: string[]) {
  // With no focus the graph is only started, to be ready for the first round. That round reports any failure.
  if (!focus) survey(mirror, commit).catch(() => {});
  return sections(
    section('Files', clip(outline(paths).join('\n'), maxBytes / 2)),
    section('Likely to matter (path, then definition:line)', focus ? await mapOf(mirror, commit, focus, maxBytes) : ''),
  );
}

/** The paths, with folders folded at the greatest depth that keeps the list short. */
function outline(paths: string[]): string[] {
  if (paths.length <= ENTRIES_SHOWN) return paths;
  let best: string[] = [];
  for (let depth = 1; ; depth++) {
    const top = new RegExp(`^(?:[^/]*/){0,${depth - 1}}[^/]*`);
    const folders = Map.groupBy(paths, (path) => top.exec(path)?.[0] ?? path);
    if (folders.size > ENTRIES_SHOWN && depth > 1) return best;
    best = [...folders].map(([name, inside]) => (inside[0] === name ? name : `${name}/ (${inside.length} files)`));
  }
}
