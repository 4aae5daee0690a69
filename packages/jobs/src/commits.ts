/** A goal's commits live in Postgres as bundles, so that any service can rebuild its mirror. */
import type { Bounded, Mirror } from '@pawl/git';
import type { Commit, GoalState } from '@pawl/proto';
import { inertOnForge } from '@pawl/proto/forge-text';
import type { Context } from './context.ts';
import type { Job } from './job.ts';
import { workspaceSecrets } from './secrets.ts';

export async function openMirror(context: Context, workspaceName: string): Promise<Mirror> {
  const { repository, credential } = await workspaceSecrets(context, workspaceName);
  return context.mirrors.open({ location: repository, credential });
}

/** The mirror of the goal's repository, with these commits in it. */
export async function mirrorWith(context: Context, goal: GoalState, commits: string[]): Promise<Mirror> {
  const mirror = await openMirror(context, goal.workspace);

  async function restore(commit: string): Promise<void> {
    if (await mirror.has(commit)) return;
    const stored = await context.store.blobs.get(goal.id, `bundle/${commit}`);
    if (!stored) return mirror.fetch(commit);
    await restore(stored.subarray(0, commit.length).toString());
    await mirror.unbundle(stored.subarray(commit.length));
  }

  for (const commit of new Set(commits)) await restore(commit);
  return mirror;
}

export interface NewCommit {
  tree: string;
  base: string;
  /** A second parent. */
  merging?: string;
  message: string;
}

/** Makes a commit, and stores it before any event can name it. */
export async function saveCommit(
  job: Job,
  mirror: Mirror,
  { tree, base, merging, message }: NewCommit,
): Promise<Commit> {
  const [commit, changes] = await Promise.all([
    mirror.commit({ tree, parents: merging ? [base, merging] : [base], message }),
    mirror.changes(base, tree),
  ]);
  const stored = Buffer.concat([Buffer.from(base), await mirror.bundle(commit, base)]);
  await job.context.store.blobs.put(job.goal.id, `bundle/${commit}`, stored);
  return { commit, tree, base, subject: message.split('\n', 1)[0] ?? '', files: changes.length };
}

export function commitMessage(goal: GoalState, subject: string, body: string): string {
  const words = [subject, body].filter(Boolean).join('\n\n');
  const trailers = [goal.credit, `Pawl-Goal: ${goal.id}`, `Pawl-Round: ${goal.round}`].filter(Boolean).join('\n');
  // Only a goal on a remote has a credit, and a forge reads whatever is pushed to it.
  return `${goal.credit ? inertOnForge(words) : words}\n\n${trailers}`;
}

/** All that the goal's rounds have changed, less the files that only others have touched on the branch since. */
export async function goalDiff(
  mirror: Mirror,
  { start, head, landed }: Pick<GoalState, 'start' | 'head' | 'landed'>,
  maxBytes: number,
): Promise<Bounded> {
  if (landed.length === 0) return { text: '', truncated: false };
  const own = new Set([start.commit, ...landed.map(({ commit }) => commit)]);
  if (own.has(head) && landed.every(({ base }) => own.has(base))) return mirror.diff(start.commit, head, { maxBytes });
  const changes = await Promise.all(landed.map(({ base, commit }) => mirror.changes(base, commit)));
  return mirror.diff(start.commit, head, { maxBytes, paths: [...new Set(changes.flat().map(({ path }) => path))] });
}
