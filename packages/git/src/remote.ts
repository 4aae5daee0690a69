import { Fault, type Start } from '@pawl/proto';
import { commitEmptyRoot, has, PAWL } from './commits.ts';
import { type Branches, landOnBranches } from './landing.ts';
import { inTurn } from './lock.ts';
import type { Repository } from './mirror-api.ts';
import type { Origin } from './origin.ts';
import type { Store } from './store.ts';
import { contact, remoteFault } from './transport.ts';

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules'];

/** How a push says that the branch is no longer where it was seen. */
const RACED = /\[rejected\]|cannot lock ref|failed to update ref|incorrect old value|reference already exists/;

export function remoteOrigin(store: Store, repository: Repository): Origin {
  const { location } = repository;

  async function ask(args: string[]): Promise<string> {
    const result = await contact(store, repository, args);
    if (!result.ok) throw remoteFault(repository, result);
    return result.stdout.toString();
  }

  async function listRefs(patterns: string[]): Promise<{ refs: Map<string, string>; head?: string }> {
    const listing = await ask(['ls-remote', '--symref', '--', location, ...patterns]);
    const refs = new Map(Array.from(listing.matchAll(/^(\w+)\t(.+)$/gm), ([, id = '', ref = '']) => [ref, id]));
    return { refs, head: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1] };
  }

  const fetchBranches = () => ask([...FETCH, '--prune', '--', location, '+refs/heads/*:refs/branches/*']);
  // With a fixed date, every service makes the same commit for an empty remote, and none has to push it.
  const emptyRoot = () => commitEmptyRoot(store, { ...PAWL, date: '2000-01-01T00:00:00Z' });

  async function obtain(commit: string): Promise<boolean> {
    if (await has(store, commit)) return true;
    return inTurn(`fetch ${store.path}`, async () => {
      if ((await has(store, commit)) || commit === (await emptyRoot())) return true;
      // The ref tells later fetches what is here already. Some servers send only what a branch names.
      const { ok } = await contact(store, repository, [...FETCH, '--', location, `${commit}:refs/fetched/${commit}`]);
      if (!ok) await fetchBranches();
      return has(store, commit);
    });
  }

  async function fetch(commit: string): Promise<void> {
    if (await obtain(commit)) return;
    throw new Fault('unavailable', `The commit ${commit} is no longer in ${location}. Was its history rewritten?`);
  }

  async function startAt(commit: string, branch: string | null): Promise<Start> {
    await fetch(commit);
    return { commit, branch, uncommitted: false };
  }

  async function startFromDefault(): Promise<Start> {
    const { refs, head } = await listRefs(['HEAD']);
    const tip = refs.get('HEAD');
    if (tip) return startAt(tip, head ?? null);
    const { refs: others } = await listRefs(['refs/heads/*']);
    if (others.size === 0) return startAt(await emptyRoot(), 'main');
    const main = others.get('refs/heads/main');
    if (main) return startAt(main, 'main');
    throw new Fault('invalid', `${location} has no default branch. Name the branch to start from.`);
  }

  async function startFrom(from: string): Promise<Start> {
    const name = from.replace(/^refs\/heads\//, '');
    const others = [`refs/tags/${from}^{}`, `refs/tags/${from}`, `${from}^{}`, from];
    const { refs } = await listRefs([`refs/heads/${name}`, ...others]);
    const tip = refs.get(`refs/heads/${name}`);
    if (tip) return startAt(tip, name);
    const named = others.map((ref) => refs.get(ref)).find(Boolean);
    if (named) return startAt(named, null);
    if (/^[0-9a-f]{7,40}$/.test(from) && (await obtain(from))) {
      return startAt(await store.text(['rev-parse', '--verify', `${from}^{commit}`]), null);
    }
    throw new Fault('invalid', `${location} has no branch, tag or commit named "${from}".`);
  }

  const branches: Branches = {
    async tips(names) {
      const { refs } = await listRefs(names.map((name) => `refs/heads/${name}`));
      const tips = new Map<string, string>();
      for (const name of names) {
        const tip = refs.get(`refs/heads/${name}`);
        if (!tip) continue;
        await fetch(tip);
        tips.set(name, tip);
      }
      return tips;
    },

    async advance(branch, _from, to) {
      const result = await contact(store, repository, [
        'push',
        '--porcelain',
        '--',
        location,
        `${to}:refs/heads/${branch}`,
      ]);
      if (result.ok) return { kind: 'done' };
      if (RACED.test(result.stdout.toString())) return { kind: 'raced' };
      throw remoteFault(repository, result);
    },
  };

  return {
    fetch,
    identity: async () => PAWL,
    start: ({ from }) => (from && from !== 'HEAD' ? startFrom(from) : startFromDefault()),
    // Only landing pushes, so there is nothing to take back.
    abandon: async () => {},
    land: (request) =>
      inTurn(`land ${store.path}`, () =>
        landOnBranches(store, branches, request, request.deliver ? request.start.branch : null),
      ),
  };
}
