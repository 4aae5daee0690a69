import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@pawl/proto';
import {
  type Checkout,
  currentBranch,
  isPresent,
  operationOn,
  readIfPresent,
  type UserGit,
  userGit,
} from './checkout.ts';
import { emptyTree } from './commits.ts';
import { applyPlan, filesIn, planEdits } from './files.ts';
import { type Config, complaint, failure } from './git.ts';
import type { Step } from './landing.ts';
import { type Store, withFolder } from './store.ts';
import { edits } from './trees.ts';

/**
 * One change to the user's repository. Files go first, then the index, then the branch, so that a move cut
 * short looks like uncommitted work, and running it again completes it.
 */
export interface Move {
  /** `ref` moves a branch that is not checked out, `files` only a working tree, and `all` both and the index. */
  scope: 'ref' | 'files' | 'all';
  worktree: Checkout;
  branch: string | null;
  from: string | null;
  to: string;
}

const LOCK_MARK = 'Pawl is landing a round.';
/** An editor's `git status` holds the index for a moment, many times a minute. */
const LOCK_PATIENCE_MS = 2000;

export const pawlDir = (checkout: Checkout) => join(checkout.commonDir, 'pawl');
const intentFile = (checkout: Checkout) => join(pawlDir(checkout), 'intent.json');
const scratchDir = (worktree: Checkout) => join(pawlDir(worktree), 'scratch');
const indexLock = (worktree: Checkout) => join(worktree.gitDir, 'index.lock');

const DONE: Step = { kind: 'done' };
const waiting = (obstacle: string): Step => ({ kind: 'waiting', obstacle });

/** The caller holds the repository's lock. `git` belongs to `move.worktree`. */
export async function makeMove(store: Store, git: UserGit, move: Move): Promise<Step> {
  const intent = intentFile(move.worktree);
  fs.writeFileSync(`${intent}.new`, JSON.stringify(move));
  fs.renameSync(`${intent}.new`, intent);
  try {
    return move.scope === 'ref' ? await moveRef(git, move, async () => DONE) : await moveWorktree(store, git, move);
  } finally {
    fs.rmSync(intent, { force: true });
  }
}

/** Completes the move of a process that died, unless the user has since got in its way. */
export async function finishMove(store: Store, checkout: Checkout): Promise<void> {
  const intent = readIfPresent(intentFile(checkout));
  if (intent === null) return;
  fs.rmSync(scratchDir(checkout), { recursive: true, force: true });
  // Only a power cut leaves the record empty.
  const move: Move | null = intent ? JSON.parse(intent) : null;
  if (move && move.worktree.commonDir === checkout.commonDir && isPresent(move.worktree)) {
    breakRefLocks(move);
    await makeMove(store, await userGit(move.worktree), move);
  }
  fs.rmSync(intentFile(checkout), { force: true });
}

/** Git leaves these only if it was killed along with Pawl. */
function breakRefLocks({ worktree, branch, to }: Move): void {
  const refLock = join(worktree.commonDir, 'refs/heads', `${branch}.lock`);
  const ownsIndex = readIfPresent(indexLock(worktree)) === LOCK_MARK;
  const ownsRef = [to, ''].includes(readIfPresent(refLock) ?? 'none');
  if (ownsRef || ownsIndex) fs.rmSync(join(worktree.gitDir, 'HEAD.lock'), { force: true });
  if (ownsRef) fs.rmSync(refLock, { force: true });
}

/** Locks the branch at `from`, runs `meanwhile`, and moves the branch only if that succeeds. */
async function moveRef(git: UserGit, { branch, from, to }: Move, meanwhile: () => Promise<Step>): Promise<Step> {
  const ref = `refs/heads/${branch}`;
  const verdict = Promise.withResolvers<string>();
  async function* transaction() {
    yield Buffer.from(`start\n${from ? `update ${ref} ${to} ${from}` : `create ${ref} ${to}`}\nprepare\n`);
    yield Buffer.from(await verdict.promise);
  }

  let step: Step | undefined;
  let said = '';
  const output = git.stream(['update-ref', '-m', 'pawl: land', '--stdin'], { input: transaction() });
  try {
    for await (const chunk of output) {
      said += chunk;
      if (step || !said.includes('prepare: ok')) continue;
      step = await meanwhile();
      verdict.resolve(step.kind === 'done' ? 'commit\n' : 'abort\n');
    }
  } catch (error) {
    if (said.includes('prepare: ok') || !(error instanceof Error)) throw error;
    if (/but expected|already exists|unable to resolve|\.lock': File exists/.test(error.message))
      return { kind: 'raced' };
    throw error;
  }
  if (!step) throw failure('update-ref', said);
  return step;
}

/** Holding git's own lock on the index keeps the user from committing or switching halfway through. */
function moveWorktree(store: Store, git: UserGit, move: Move): Promise<Step> {
  const { worktree, branch } = move;
  return withFolder(scratchDir(worktree), async (scratch) => {
    if (!(await lockIndex(worktree, scratch))) {
      return waiting(`Another git command holds ${indexLock(worktree)}. Let it end, or remove that file if none runs.`);
    }
    try {
      const busy = await whyBusy(worktree, branch);
      if (busy) return busy;
      if ((await currentBranch(worktree)) !== branch) {
        if (move.scope === 'all') return { kind: 'raced' };
        return waiting(
          `The work belongs on ${branch ?? 'a detached HEAD'}, which ${worktree.path} has left. Switch back.`,
        );
      }
      const update = () => updateFiles(store, git, move, move.from ?? emptyTree(store), scratch);
      return await (move.scope === 'all' ? moveRef(git, move, update) : update());
    } finally {
      fs.rmSync(indexLock(worktree), { force: true });
    }
  });
}

export async function whyBusy(worktree: Checkout, branch: string | null): Promise<Step | null> {
  const operation = await operationOn(worktree, branch);
  return operation ? waiting(`A ${operation} is under way in ${worktree.path}. Finish or abort it.`) : null;
}

/** The lock appears with its mark already in it, so that after a crash it is known to be Pawl's. */
async function lockIndex(worktree: Checkout, scratch: string): Promise<boolean> {
  const mark = join(scratch, 'mark');
  fs.writeFileSync(mark, LOCK_MARK);
  if (readIfPresent(indexLock(worktree)) === LOCK_MARK) fs.rmSync(indexLock(worktree));
  for (const deadline = Date.now() + LOCK_PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    if (fs.existsSync(indexLock(worktree))) continue;
    if (duplicate(mark, indexLock(worktree))) return true;
  }
  return false;
}

/** False if `to` exists. Copies where the disk has no hard links. */
function duplicate(from: string, to: string): boolean {
  try {
    fs.linkSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
  }
  return true;
}

/**
 * Git merges the change into a spare index and writes the new files into an empty folder, in the form that
 * the user's settings call for. Nothing of the user's is touched until all of it is known to fit.
 */
async function updateFiles(store: Store, git: UserGit, move: Move, from: string, scratch: string): Promise<Step> {
  const { worktree, to, scope } = move;
  const [index, spare, staging] = [join(worktree.gitDir, 'index'), join(scratch, 'index'), join(scratch, 'files')];
  const config: Config = [['core.splitIndex', 'false']];
  if (scope === 'files') config.push(['core.sparseCheckout', 'false']);
  const options = { cwd: staging, env: { GIT_INDEX_FILE: spare, GIT_WORK_TREE: staging }, config };
  fs.mkdirSync(staging);

  const original = fs.statSync(index, { throwIfNoEntry: false });
  if (scope === 'files') await git.bytes(['read-tree', from], options);
  else if (original) duplicate(index, spare);
  const [merged, changed] = await Promise.all([
    git.attempt(['read-tree', '-m', '-u', from, to], options),
    edits(store, from, to),
  ]);
  if (!merged.ok) {
    return waiting(`What is staged in ${worktree.path} is in the way. Commit or stash it. ${complaint(merged.stderr)}`);
  }

  const plan = await planEdits(worktree, git, changed, new Set(filesIn(staging)));
  if (plan.obstacles.length > 0) return inTheWay(worktree, plan.obstacles);
  try {
    const late = await applyPlan(worktree.path, staging, plan);
    if (late) return inTheWay(worktree, [late]);
  } catch (error) {
    return waiting(`Only some of the files could be written in ${worktree.path}. ${messageOf(error)}`);
  }

  if (scope === 'all') {
    // Git rereads the files that are no older than the index. A newer date would hide an edit made in that second.
    if (original) fs.utimesSync(spare, original.atime, new Date(Math.floor(original.mtimeMs)));
    fs.renameSync(spare, index);
  }
  return DONE;
}

function inTheWay(worktree: Checkout, obstacles: string[]): Step {
  const paths = [...new Set(obstacles)];
  const named = paths.slice(0, 10).join(', ') + (paths.length > 10 ? ` and ${paths.length - 10} more` : '');
  return waiting(
    `Landing would overwrite your own ${named} in ${worktree.path}. Commit, stash or move what you changed.`,
  );
}
