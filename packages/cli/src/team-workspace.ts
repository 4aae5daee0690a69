import { allPages, type Client } from '@pawl/client';
import type { Workspace } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { gitLines } from './git.ts';

/** The same for a repository's HTTPS, SSH and scp-style addresses, with or without credentials. */
export function repositoryKey(address: string): string {
  const url = URL.parse(address.replace(/^([^/:]+):(?!\/\/)/, 'ssh://$1/'));
  const key = url?.hostname ? `${url.hostname}/${url.pathname}`.toLowerCase() : (url?.pathname ?? address);
  return key.replace(/\/+/g, '/').replace(/\/?(\.git)?\/?$/, '');
}

/** The team's workspace for the repository that `checkout` is a clone of. The match is made here, as a remote's address may hold a token. */
export async function findTeamWorkspace(client: Client, checkout: string): Promise<Workspace> {
  const addresses = [
    ...gitLines(checkout, 'remote').flatMap((remote) => gitLines(checkout, 'remote', 'get-url', '--', remote)),
    ...gitLines(checkout, 'rev-parse', '--show-toplevel'),
  ];
  const keys = new Set(addresses.map(repositoryKey));

  const matches = (await allPages(client.workspaces)).filter(({ repository }) => keys.has(repositoryKey(repository)));
  const [match, ...others] = matches;
  if (match && others.length === 0) return match;
  const found = match
    ? `Several workspaces (${matches.map(({ name }) => name).join(', ')}) match`
    : 'No workspace matches';
  throw new Fault('invalid', `${found} the remotes of ${checkout} on ${client.url}. Name one with --workspace.`);
}
