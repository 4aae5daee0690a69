import { join } from 'node:path';
import { Fault, type Start } from '@pawl/proto';
import {
  assertPresent,
  type Checkout,
  currentBranch,
  isPresent,
  type UserGit,
  userGit,
  worktreesOf,
} from './checkout.ts';
import { commit, commitEmptyRoot, has, type Identity, PAWL } from './commits.ts';
import { type Branches, landOnBranches } from './landing.ts';
import { exclusively } from './lock.ts';
import type { Landing, LandRequest } from './mirror-api.ts';
import { finishMove, makeMove, pawlDir, whyBusy } from './move.ts';
import type { Origin } from './origin.ts';
import { send } from './packs.ts';
import { snapshot } from './snapshot.ts';
import type { Store } from './store.ts';

export function localOrigin(store: Store, checkout: Checkout): Origin {
  // Read afresh by each start and landing, and reused by the commits between them.
  let latest: UserGit | undefined;

  async function locked<T>(job: (git: UserGit) => Promise<T>): Promise<T> {
    assertPresent(checkout);
    return exclusively(join(pawlDir(checkout), 'lock'), async () => {
      await finishMove(store, checkout);
      latest = await userGit(checkout);
      return job(latest);
    });
  }

  return {
    async fetch(id) {
      if (await has(store, id)) return;
      throw new Fault(
        'unavailable',
        `The commit ${id} is no longer in ${checkout.path}. Was the goal's branch deleted?`,
      );
    },
    async identity() {
      latest ??= await userGit(checkout);
      return identityOf(latest);
    },
    start: ({ goalBranch, from }) => locked((git) => start(store, checkout, git, goalBranch, from)),
    abandon: (goalBranch, { commit: at }) =>
      locked(async (git) => void (await git.text(['update-ref', '-d', `refs/heads/${goalBranch}`, at]))),
    land: (request) => locked((git) => land(store, checkout, git, request)),
  };
}

function identityOf({ settings }: UserGit): Identity {
  const [name, email] = [settings.get('user.name'), settings.get('user.email')];
  return name && email ? { name, email } : PAWL;
}

async function resolve(git: UserGit, revision: string): Promise<string | null> {
  const { ok, stdout } = await git.attempt(['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{commit}`]);
  return ok ? stdout.toString().trim() : null;
}

async function tipsOf(git: UserGit, names: string[]): Promise<Map<string, string>> {
  const refs = names.map((name) => `refs/heads/${name}`);
  const lines = await git.text(['for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', ...refs]);
  return new Map(Array.from(lines.matchAll(/^(\S+) (\w+)$/gm), ([, name = '', tip = '']) => [name, tip]));
}

async function start(store: Store, checkout: Checkout, git: UserGit, goalBranch: string, from?: string) {
  if (from?.match(/^\^|\0/)) throw unknown(checkout, from);
  const [tips, head] = await Promise.all([tipsOf(git, from ? [goalBranch, from] : [goalBranch]), resolve(git, 'HEAD')]);
  const earlier = tips.get(goalBranch) ?? null;
  const begun = from
    ? await startFrom(checkout, git, from, tips.get(from))
    : await startHere(store, checkout, git, head, earlier);

  if (earlier === begun.commit) return begun;
  if (begun.commit !== head) await send(store, git, begun.commit, head ? [head] : []);
  const move = { scope: 'ref', worktree: checkout, branch: goalBranch, from: earlier, to: begun.commit } as const;
  const { kind } = await makeMove(store, git, move);
  if (kind !== 'done') throw new Fault('transient', `Another git command was changing ${goalBranch}.`);
  return begun;
}

const unknown = ({ path }: Checkout, from: string) =>
  new Fault('invalid', `${path} has no branch, tag or commit named ${JSON.stringify(from)}.`);

async function startFrom(checkout: Checkout, git: UserGit, from: string, tip?: string): Promise<Start> {
  if (tip) return { commit: tip, branch: from, uncommitted: false };
  const found = await resolve(git, from);
  if (!found) throw unknown(checkout, from);
  const name = await git.text(['rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', from]);
  return { commit: found, branch: /^refs\/heads\/(.+)/.exec(name)?.[1] ?? null, uncommitted: false };
}

/** `earlier` is where an interrupted start left the goal's branch. Its commits are reused where they still fit. */
async function startHere(store: Store, checkout: Checkout, git: UserGit, head: string | null, earlier: string | null) {
  const branch = await currentBranch(checkout);
  const by = identityOf(git);
  const root = () =>
    earlier ? store.text(['rev-list', '--max-parents=0', '-n1', earlier]) : commitEmptyRoot(store, by);
  const base = head ?? (await root());
  const [tree, [committed]] = await Promise.all([snapshot(store, checkout, git, base), store.history.of(base)]);
  if (tree === committed?.tree) return { commit: base, branch, uncommitted: false };

  const fits = earlier && (await store.text(['log', '-n1', '--format=%T %P', earlier])) === `${tree} ${base}`;
  const message = 'Snapshot the uncommitted work';
  return {
    commit: fits ? earlier : await commit(store, { tree, parents: [base], message }, by),
    branch,
    uncommitted: true,
  };
}

async function land(store: Store, checkout: Checkout, git: UserGit, request: LandRequest): Promise<Landing> {
  const { commit: to, start, delivered, deliver } = request;
  const target = deliver && !start.uncommitted ? start.branch : null;
  const landing = await landOnBranches(store, localBranches(store, checkout, git), request, target);
  if (landing.kind !== 'landed' || !deliver || !start.uncommitted) return landing;

  const step = await makeMove(store, git, {
    scope: 'files',
    worktree: checkout,
    branch: start.branch,
    from: delivered,
    to,
  });
  return step.kind === 'waiting' ? step : { kind: 'landed', where: 'the working tree' };
}

function localBranches(store: Store, checkout: Checkout, git: UserGit): Branches {
  let known: string[] = [];
  return {
    async tips(names) {
      const tips = await tipsOf(git, names);
      known = [...tips.values()];
      return tips;
    },

    async advance(branch, from, to) {
      if (!known.includes(to)) await send(store, git, to, known);
      known.push(to);

      let holder: Checkout | undefined;
      for (const worktree of worktreesOf(checkout, git)) {
        const busy = await whyBusy(worktree, branch);
        if (busy) return busy;
        if (!holder && (await currentBranch(worktree)) === branch) holder = worktree;
      }
      if (!holder) return makeMove(store, git, { scope: 'ref', worktree: checkout, branch, from, to });
      if (!isPresent(holder)) {
        const obstacle = `${branch} is checked out in ${holder.path}, which is gone. Restore it, or run \`git worktree prune\`.`;
        return { kind: 'waiting', obstacle };
      }
      const move = { scope: 'all', worktree: holder, branch, from, to } as const;
      return makeMove(store, holder === checkout ? git : await userGit(holder), move);
    },
  };
}
