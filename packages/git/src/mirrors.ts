import { isAbsolute, resolve } from 'node:path';
import { Fault } from '@pawl/proto';
import { admit } from './admit.ts';
import { blobs } from './blobs.ts';
import { assertPresent, type Checkout, isPresent, openCheckout } from './checkout.ts';
import { commit, has, isAncestor, merge, revert } from './commits.ts';
import { collectMirrors, mirrorName } from './generations.ts';
import { bindGit } from './git.ts';
import { localOrigin } from './local.ts';
import { log } from './log.ts';
import type { Mirror, Mirrors, Repository } from './mirror-api.ts';
import type { Origin } from './origin.ts';
import { bundle, parseBundle, receive } from './packs.ts';
import { missingParts } from './parts.ts';
import { remoteOrigin } from './remote.ts';
import { checkRemoteUrl } from './remote-url.ts';
import { ship } from './shipment.ts';
import { openStore, type Store } from './store.ts';
import { changes, diff, graft, grep, list, read, treeOf } from './trees.ts';

/** The first with `merge-tree --write-tree`. */
const OLDEST_GIT = '2.38';

/** Keeps one mirror for each repository in `dir`. Any of them may be deleted at any time. */
export function createMirrors(dir: string): Mirrors {
  const opened = new Map<string, { mirror: Mirror; isCurrent: (repository: Repository) => boolean }>();
  const pathFor = (identity: string) => resolve(dir, mirrorName(identity));

  async function openLocal({ location }: Repository) {
    const checkout = await openCheckout(location);
    const { commonDir, format } = checkout;
    const identity = `${format} ${commonDir}`;
    const path = pathFor(identity);
    const store = openStore({ path, format, borrow: commonDir, check: () => assertPresent(checkout) });
    return {
      mirror: assemble(store, localOrigin(store, checkout), checkout),
      isCurrent: () => path === pathFor(identity) && isPresent(checkout),
    };
  }

  function openRemote(repository: Repository) {
    // Whether plain http is allowed was decided when the workspace was declared.
    checkRemoteUrl(repository.location, { allowHttp: true });
    const path = pathFor(repository.location);
    const store = openStore({ path, format: 'sha1' });
    const isCurrent = ({ location, credential }: Repository) =>
      path === pathFor(location) && JSON.stringify(credential) === JSON.stringify(repository.credential);
    return { mirror: assemble(store, remoteOrigin(store, repository), null), isCurrent };
  }

  return {
    async open(repository) {
      const known = opened.get(repository.location);
      if (known?.isCurrent(repository)) return known.mirror;
      if (opened.size === 0) await checkGitVersion();
      const fresh = isAbsolute(repository.location) ? await openLocal(repository) : openRemote(repository);
      opened.set(repository.location, fresh);
      return fresh.mirror;
    },
    collect: () => collectMirrors(dir),
  };
}

async function checkGitVersion(): Promise<void> {
  const version = (await bindGit(() => ({})).text(['version'])).replace('git version ', '');
  if (version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0) return;
  throw new Fault('unavailable', `Pawl needs git ${OLDEST_GIT} or later, and found ${version}. Install a newer one.`);
}

function assemble(store: Store, origin: Origin, checkout: Checkout | null): Mirror {
  return {
    has: (id) => has(store, id),
    fetch: origin.fetch,
    bundle: (id, base) => bundle(store, id, base),
    async unbundle(bytes) {
      const { commit: tip, prerequisites, pack } = parseBundle(bytes);
      for (const id of prerequisites) await origin.fetch(id);
      await receive(store, pack, ['commit', 'tree', 'blob']);
      // What is then learnt of the commit is remembered under its tree, as it is where the commit was made.
      await store.history.of(tip);
    },

    commit: async (options) => commit(store, options, await origin.identity()),
    treeOf: (id) => treeOf(store, id),
    isAncestor: (ancestor, id) => isAncestor(store, ancestor, id),
    log: (tip, { count, since }) => log(store, tip, count, since),
    merge: (ours, theirs) => merge(store, ours, theirs),
    revert: (options) => revert(store, options),
    graft: ({ base, from, paths }) => graft(store, base, from, paths),

    changes: (from, to, options) => changes(store, from, to, options?.matching),
    diff: (from, to, { maxBytes, paths }) => diff(store, from, to, maxBytes, paths),
    list: (revision) => list(store, revision),
    read: (revision, path, maxBytes) => read(store, revision, path, maxBytes),
    blobs: (oids, maxBytes) => blobs(store, oids, maxBytes),
    grep: (revision, pattern, { maxBytes, path }) => grep(store, revision, pattern, maxBytes, path),

    ship: (options) => ship(store, checkout, options),
    admit: (options) => admit(store, options),
    missingParts: (id) => missingParts(store, checkout, id),

    start: origin.start,
    abandon: origin.abandon,
    land: origin.land,
  };
}
