import { isAbsolute } from 'node:path';
import type { Client } from '@pawl/client';
import type { Workspace } from '@pawl/proto';
import { gitLines } from './git.ts';
import { findTeamWorkspace, repositoryKey } from './team-workspace.ts';

/** Where a goal that is started in a checkout runs. */
export interface Place {
  workspace: string;
  upstream?: string;
  /** What the checkout has that a goal which began at this commit lacks, as a sentence. */
  unseenFrom?(start: string): string | undefined;
}

/** A team's server sees only the remote, so the goal starts from the branch that the checkout follows. */
export async function placeOnTeam(client: Client, checkout: string): Promise<Place> {
  const workspace = await findTeamWorkspace(client, checkout);
  if (isAbsolute(workspace.repository)) return { workspace: workspace.name };
  return {
    workspace: workspace.name,
    upstream: upstreamIn(checkout, workspace),
    unseenFrom: (start) => unseenWork(checkout, start),
  };
}

function upstreamIn(checkout: string, { repository }: Workspace): string | undefined {
  const [branch] = gitLines(checkout, 'symbolic-ref', '--quiet', 'HEAD');
  if (!branch) return undefined;
  const format = '--format=%(upstream:remotename)%0a%(upstream:remoteref)%0a%(upstream:track)';
  const [remote, ref, track] = gitLines(checkout, 'for-each-ref', format, branch);
  if (!remote || track === '[gone]') return undefined;
  const [address = ''] = gitLines(checkout, 'remote', 'get-url', '--', remote);
  return repositoryKey(address) === repositoryKey(repository) ? ref : undefined;
}

function unseenWork(checkout: string, start: string): string | undefined {
  const countBeyond = (base: string) => gitLines(checkout, 'rev-list', '--count', 'HEAD', '--not', base)[0];
  // The checkout may not have fetched the start yet.
  const commits = Number(countBeyond(start) ?? countBeyond('--remotes') ?? 0);
  const files = gitLines(checkout, '--no-optional-locks', 'status', '--porcelain').length;
  const unseen = [
    commits > 0 && (commits === 1 ? '1 commit that is not pushed' : `${commits} commits that are not pushed`),
    files > 0 && 'uncommitted changes',
  ].filter(Boolean);
  if (unseen.length === 0) return undefined;
  return `The goal starts from the remote, so it does not see ${unseen.join(', or ')}. If it should, cancel it, push, and run it again.`;
}
