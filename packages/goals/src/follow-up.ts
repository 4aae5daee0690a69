/** A goal that takes up an ended goal's branch and pull request, to answer a review. */
import { addGoal, type Context, hiddenCheckBlobs, loadHiddenChecks, openMirror } from '@pawl/jobs';
import { clip, type GoalState, headline, LIMITS } from '@pawl/proto';
import type { GoalSeed } from '@pawl/rules';
import { creditFor } from './credit.ts';
import { followersFor } from './forge.ts';
import { newId } from './start-goal.ts';
import { modelsFor } from './team-terms.ts';
import { findWorkspace } from './workspace.ts';

/** A goal has one follow-up at most, whoever asks, so two never share a branch. No owner's name is empty. */
const keyAfter = ({ id }: GoalState) => `\nfollow-up of ${id}`;

/** The goal that a branch is named for, and then each follow-up. Only the last can be unfinished. */
export async function goalsOnBranch({ store }: Context, branch: string): Promise<GoalState[]> {
  const [, id] = /^pawl\/([a-z0-9]+)$/.exec(branch) ?? [];
  const goals = [];
  for (let next: { state: GoalState } | undefined = id ? await store.goals.get(id) : undefined; next; ) {
    goals.push(next.state);
    next = await store.goals.byIdempotencyKey(keyAfter(next.state));
  }
  return goals;
}

export interface FollowUp {
  first: GoalState;
  last: GoalState;
  owner: string;
  review: string;
  remarks: string[];
}

/**
 * It keeps the last goal's settings and checks. Reading `pawl.yaml` from the branch would let a goal write its
 * follow-up's rules. Undefined when another follow-up got there first.
 */
export async function startFollowUp(context: Context, followUp: FollowUp): Promise<GoalState | undefined> {
  const { first, last, owner, review, remarks } = followUp;
  const { branch, pullRequest, settings, budget } = last;
  const workspace = await findWorkspace(context, last.workspace);
  const mirror = await openMirror(context, workspace.name);
  const purpose = `The branch was made for this objective:\n${clip(first.objective, LIMITS.objectiveChars / 4)}`;
  const seed: GoalSeed = {
    ...{ id: newId(), kind: 'goal', workspace: workspace.name, owner, settings, budget },
    ...{ strategy: null, planFirst: false, attachments: [] },
    origin: { channel: 'review', ref: pullRequest?.url ?? null },
    title: headline(`Answer the review of ${first.title}`, LIMITS.titleChars),
    objective: `${review}\n\nMake those changes. ${purpose}`,
    start: await mirror.start({ goalBranch: branch, from: branch }),
    criteria: last.criteria.flatMap(({ source, condition }) => (source === 'user' ? [condition] : [])),
    models: modelsFor(context, workspace),
    credit: creditFor(context, workspace, owner),
    inherited: { branch, pullRequest, remarks: [...last.remarks, ...remarks] },
  };
  return addGoal(context, seed, {
    lent: { toolchain: (await context.store.goals.lent(last.id)).toolchain },
    blobs: hiddenCheckBlobs(await loadHiddenChecks(context, last.id)),
    idempotency: { key: keyAfter(last), requestHash: '' },
    followers: followersFor(context, workspace, settings),
  });
}
