import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate as breathe } from 'node:timers/promises';
import { type Checkout, isOff, type UserGit } from './checkout.ts';
import { objectId } from './commits.ts';
import type { TreeEntry } from './mirror-api.ts';
import { POINTER_BYTES, pointerTarget } from './parts.ts';
import { type Edit, foldersOf, MODE } from './trees.ts';

/** Files up to this size are compared without starting git. */
const READ_WHOLE_BYTES = 8 * 2 ** 20;

/** What to do to a working tree, and how each path looked when that was found safe. */
export interface Plan {
  removals: Map<string, fs.Stats | undefined>;
  writes: Map<string, fs.Stats | undefined>;
  /** The paths where the user has something that the edits would destroy. */
  obstacles: string[];
}

/** Every file and link below a folder. Links are never followed. */
export function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name,
    );
}

/** What is at a path, or what stands where one of its folders should be. Links are never followed. */
export function look(root: string, path: string): { at: string; stats: fs.Stats } | undefined {
  for (const at of [...foldersOf(path), path]) {
    const stats = fs.lstatSync(join(root, at), { throwIfNoEntry: false });
    if (!stats) break;
    if (at === path || !stats.isDirectory()) return { at, stats };
  }
  return undefined;
}

/**
 * A path may be replaced only if it is as the edit found it or as the edit leaves it. Allowing the second
 * is what lets an interrupted landing be run again. `staged` names the files that there are to write.
 */
export async function planEdits(
  worktree: Checkout,
  git: UserGit,
  edits: readonly Edit[],
  staged: Set<string>,
): Promise<Plan> {
  const root = worktree.path;
  const plan: Plan = { removals: new Map(), writes: new Map(), obstacles: [] };
  const holds = (entry: TreeEntry, stats: fs.Stats) => holdsEntry(worktree, git, entry, stats);

  for (const { path, before, after } of edits) {
    if (after.mode !== MODE.absent || before.mode === MODE.submodule) continue;
    const found = look(root, path);
    if (found?.at !== path || found.stats.isDirectory()) plan.removals.set(path, undefined);
    else if (await holds(before, found.stats)) plan.removals.set(path, found.stats);
    else plan.obstacles.push(path);
  }

  // By inode, because on a disk that ignores case a file may go under one spelling and return under another.
  const leaving = new Set([...plan.removals.values()].map((stats) => stats?.ino));
  const emptied = new Set([...plan.removals.keys()].flatMap(foldersOf));
  const willEmpty = (folder: string) =>
    emptied.has(folder) && filesIn(join(root, folder)).every((file) => plan.removals.has(`${folder}/${file}`));

  for (const { path, before, after } of edits.filter((edit) => staged.has(edit.path))) {
    const found = look(root, path);
    const vacant = !found || (found.stats.isDirectory() ? willEmpty(path) : leaving.has(found.stats.ino));
    if (vacant && before.mode === MODE.absent) plan.writes.set(path, undefined);
    else if (found?.at === path && ((await holds(before, found.stats)) || (await holds(after, found.stats)))) {
      plan.writes.set(path, found.stats);
    } else plan.obstacles.push(found?.at ?? path);
  }
  return plan;
}

export async function holdsEntry(
  worktree: Checkout,
  git: UserGit,
  entry: TreeEntry,
  stats: fs.Stats,
): Promise<boolean> {
  const file = join(worktree.path, entry.path);
  const matches = (content: Buffer) => objectId(worktree.format, 'blob', content) === entry.oid;
  if (stats.isSymbolicLink()) return entry.mode === MODE.link && matches(fs.readlinkSync(file, 'buffer'));
  if (!stats.isFile() || entry.mode === MODE.absent || entry.mode === MODE.submodule) return false;

  const sameMode =
    entry.mode === MODE.link
      ? isOff(git, 'core.symlinks')
      : isOff(git, 'core.filemode') || (entry.mode !== MODE.file) === Boolean(stats.mode & 0o100);
  if (!sameMode) return false;
  if (stats.size <= READ_WHOLE_BYTES && matches(await readFile(file))) return true;
  // The file may differ from its blob only in its line endings, or be what an LFS pointer stands for.
  if ((await git.text(['hash-object', '--', entry.path])) === entry.oid) return true;
  const target = pointerTarget(await git.text(['cat-file', 'blob', entry.oid], { maxBytes: POINTER_BYTES }));
  if (!target) return false;
  const hash = createHash('sha256');
  await pipeline(fs.createReadStream(file), hash);
  return hash.digest('hex') === target;
}

/** Moves the staged files in, each in one step. Stops at a path that has changed since the plan, and returns it. */
export async function applyPlan(root: string, staging: string, plan: Plan): Promise<string | null> {
  const isAsSeen = (path: string, seen: fs.Stats | undefined) => {
    const now = look(root, path)?.stats;
    return now?.ino === seen?.ino && now?.mtimeMs === seen?.mtimeMs && now?.size === seen?.size;
  };

  for (const [path, seen] of plan.removals) {
    await breathe();
    if (seen && !isAsSeen(path, seen)) return path;
    if (seen) fs.unlinkSync(join(root, path));
    removeEmptyFolders(root, path);
  }
  for (const [path, seen] of plan.writes) {
    await breathe();
    if (!isAsSeen(path, seen)) return path;
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    move(join(staging, path), join(root, path));
  }
  return null;
}

function removeEmptyFolders(root: string, path: string): void {
  for (const folder of foldersOf(path).reverse()) {
    const found = look(root, folder);
    if (found?.at !== folder || !found.stats.isDirectory()) continue;
    try {
      fs.rmdirSync(join(root, folder));
    } catch {
      return;
    }
  }
}

function move(from: string, to: string): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    // A linked working tree may be on another disk than its git folder.
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    const beside = join(dirname(to), `.pawl-${randomUUID()}`);
    fs.cpSync(from, beside, { verbatimSymlinks: true });
    fs.renameSync(beside, to);
  }
}
