import { section, sections } from '@pawl/agent';
import type { Mirror } from '@pawl/git';
import { clip, LIMITS } from '@pawl/proto';

const GUIDES = ['agents.md', 'claude.md'];
const ENTRIES_SHOWN = 80;

/** A first look at the repository: its files, and what it asks of agents. */
export async function describeProject(mirror: Mirror, commit: string, maxBytes: number): Promise<string> {
  const entries = await mirror.list(commit);
  const paths = entries.map(({ path }) => path);
  const regular = entries.filter(({ mode, path }) => mode.startsWith('100') && !path.includes('/'));
  const [guide] = GUIDES.flatMap((name) => regular.filter(({ path }) => path.toLowerCase() === name));
  const instructions = guide && (await mirror.read(commit, guide.path, LIMITS.fileBytes));
  return sections(
    section('Files', clip(outline(paths).join('\n'), maxBytes / 2) || 'None: the project is empty.'),
    section(`${guide?.path} (follow it)`, clip(instructions?.toString().trim() ?? '', maxBytes)),
  );
}

/** The paths, with folders folded at the greatest depth that keeps the list short. */
function outline(paths: string[]): string[] {
  if (paths.length <= ENTRIES_SHOWN) return paths;
  let best: string[] = [];
  for (let depth = 1; ; depth++) {
    const folders = Map.groupBy(paths, (path) => path.split('/', depth).join('/'));
    if (folders.size > ENTRIES_SHOWN && depth > 1) return best;
    best = [...folders].map(([name, inside]) => (inside[0] === name ? name : `${name}/ (${inside.length} files)`));
  }
}
