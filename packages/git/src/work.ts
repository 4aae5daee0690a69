import { posix } from 'node:path';
import { foldersOf, isWithin } from './trees.ts';

/** Names that only tools create, as gitignore patterns. Those that people also use, such as `target`, have a marker. */
export const DEPENDENCY_PATTERNS = [
  ...['node_modules', 'bower_components', '.pnpm-store', '.npm', '.pnp.cjs', '.pnp.loader.mjs', '.nyc_output'],
  ...['.next', '.nuxt', '.svelte-kit', '.turbo', '.parcel-cache', '.eslintcache', '*.tsbuildinfo'],
  ...['__pycache__', '*.pyc', '.venv', '*.egg-info', '.eggs', '.tox', '.nox', '.coverage', '.hypothesis'],
  ...['.pytest_cache', '.mypy_cache', '.ruff_cache', '.ipynb_checkpoints'],
  ...['.gradle', '.terraform', '.dart_tool', '.stack-work', '.zig-cache', '.DS_Store'],
];

/** A folder that holds one of these is a virtualenv, a conda prefix, or the output of Cargo, CMake, Maven or Composer. */
const MARKER =
  /^(.+)\/(pyvenv\.cfg|conda-meta\/history|CACHEDIR\.TAG|\.rustc_info\.json|CMakeCache\.txt|maven-status\/.+|composer\/autoload_real\.php)$/s;

const matches = (name: string, pattern: string) =>
  pattern[0] === '*' ? name.endsWith(pattern.slice(1)) : name === pattern;

const isDependency = (name: string) => DEPENDENCY_PATTERNS.some((pattern) => matches(name, pattern));

/** Past this many, one walk of the whole tree is quicker than matching each path against each folder. */
const NAMED_FOLDERS = 100;

export interface Work {
  /** The tracked paths that changed or went. */
  changed: string[];
  /** The untracked files that are neither ignored nor dependencies. A repository among them ends in a slash. */
  added: string[];
  /** The outermost folders that hold nothing tracked, less those named as dependencies. */
  folders: string[];
  /** The folders that a marker shows to be dependencies or caches. */
  marked: string[];
}

/**
 * Sorts a working tree's changes from its dependencies. A dependency folder that holds a tracked file is
 * the project's own, which is why the search starts from the folders that hold none.
 */
export async function findWork(tree: {
  /** The fields of `git diff --name-status -z`. */
  statuses: string[];
  /** What `git ls-files --others --directory --exclude-standard` lists. */
  untracked: string[];
  /** Runs `git ls-files --others --exclude-standard` with these further arguments. */
  listInside(args: string[]): Promise<string[]>;
}): Promise<Work> {
  const changed = tree.statuses.filter((_, index) => index % 2 === 1);
  const untracked = tree.untracked.filter((path) => !isDependency(posix.basename(path)));
  const files = untracked.filter((path) => !path.endsWith('/'));
  const folders = untracked.filter((path) => path.endsWith('/')).map((path) => path.slice(0, -1));

  // Git does not list a folder that has taken a tracked file's place.
  const searched = new Set([...folders, ...changed.filter((_, index) => tree.statuses[index * 2] !== 'M')]);
  if (searched.size === 0) return { changed, added: files, folders, marked: [] };

  // The patterns only save git the walk. One that matches a folder on the way in would hide too much.
  const onTheWay = [...new Set([...searched].flatMap((folder) => folder.split('/')))];
  const patterns = DEPENDENCY_PATTERNS.filter((pattern) => !onTheWay.some((name) => matches(name, pattern)));
  const named = searched.size > NAMED_FOLDERS ? [] : searched;
  const listed = await tree.listInside([...patterns.map((pattern) => `--exclude=${pattern}`), '--', ...named]);
  const inside = listed.filter((path) => {
    const root = foldersOf(path).find((folder) => searched.has(folder));
    return root !== undefined && !path.slice(root.length).split('/').some(isDependency);
  });
  const marked = new Set(inside.flatMap((path) => MARKER.exec(path)?.[1] ?? []).filter((at) => isWithin(at, searched)));
  const added = new Set([...files, ...inside.filter((path) => !isWithin(path, marked))]);
  return { changed, added: [...added], folders, marked: [...marked] };
}
