/** Where a workspace's pull requests are opened. */
import { isAbsolute } from 'node:path';
import type { Context } from '@pawl/jobs';
import { Fault, type SecretSource, type Settings, type Workspace } from '@pawl/proto';
import type { ForgeKind } from '@pawl/proto/forge';
import type { Integrations } from '@pawl/proto/integrations';
import type { NewFollower } from '@pawl/store';

/** The kind of follower that keeps a goal's pull request up to date. */
export const PULL_REQUEST = 'pull-request';

type Listed = NonNullable<Integrations['forges']>;

const PUBLIC: Listed = [
  { kind: 'github', url: 'https://github.com' },
  { kind: 'gitlab', url: 'https://gitlab.com' },
  { kind: 'gitea', url: 'https://gitea.com' },
];

interface Forge {
  kind: ForgeKind;
  apiUrl: string;
  /** The repository's path, such as `acme/shop`. */
  project: string;
  /** Undefined when the workspace's own is to be used. */
  token: SecretSource | undefined;
}

/** Throws an `invalid` fault that says what is missing. */
export function forgeOf(listed: Listed = [], { name, repository, credential }: Workspace): Forge {
  refuseCheckout(repository);
  const remote = new URL(repository.includes('://') ? repository : `ssh://${repository.replace(/:\/?(?!.*\])/, '/')}`);
  const overSsh = remote.protocol === 'ssh:';
  for (const { kind, url, apiUrl, token } of [...listed, ...PUBLIC]) {
    const home = new URL(url);
    // SSH has a port of its own, and leaves out the folder under which a forge is served.
    const folder = overSsh ? '/' : home.pathname.replace(/\/?$/, '/');
    const isThere = overSsh ? remote.hostname.toLowerCase() === home.hostname : remote.origin === home.origin;
    if (!isThere || !remote.pathname.startsWith(folder)) continue;
    if (!token && credential !== 'https') {
      const advice = `Give ${name} an HTTPS token, or list ${url} in integrations.forges with a token.`;
      throw new Fault('invalid', `A pull request needs a token for the API of ${home.host}. ${advice}`);
    }
    const project = remote.pathname.slice(folder.length).replace(/(\.git)?\/?$/, '');
    return { kind, apiUrl: apiUrl?.replace(/\/$/, '') ?? usualApi(kind, home), project, token };
  }
  const advice = 'An admin must list it in integrations.forges, as github, gitlab or gitea.';
  throw new Fault('invalid', `Pawl does not know how to open a pull request on ${remote.host}. ${advice}`);
}

function usualApi(kind: ForgeKind, home: URL): string {
  if (home.host === 'github.com') return 'https://api.github.com';
  return `${home.href.replace(/\/$/, '')}/api/${{ github: 'v3', gitlab: 'v4', gitea: 'v1' }[kind]}`;
}

function refuseCheckout(repository: string): void {
  if (!isAbsolute(repository)) return;
  const advice = 'Add its remote with `pawl workspace add URL --token-file FILE --delivery pull-request`.';
  throw new Fault('invalid', `Pawl pushes nothing from a local checkout, so it cannot open a pull request. ${advice}`);
}

/** The follower that a goal's delivery needs, if any. A pull request that could not be opened is refused. */
export function followersFor({ integrations }: Context, workspace: Workspace, { delivery }: Settings): NewFollower[] {
  if (delivery !== 'pull-request') return [];
  // A team's controller does not know the forges. If one is missing, the goal gets a notice.
  if (integrations) forgeOf(integrations.forges, workspace);
  else refuseCheckout(workspace.repository);
  // Forges ask for few requests at once, and the courier counts those by address.
  return [{ kind: PULL_REQUEST, address: workspace.name }];
}
