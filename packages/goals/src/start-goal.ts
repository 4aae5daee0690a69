import { hash, randomInt } from 'node:crypto';
import { isAbsolute } from 'node:path';
import type { Mirror } from '@pawl/git';
import { addGoal, attachmentBlobs, type Context, hiddenCheckBlobs, mirrorWith, openMirror } from '@pawl/jobs';
import { readProjectFile, resolveSettings } from '@pawl/project';
import {
  type Access,
  Fault,
  type GoalState,
  headline,
  LIMITS,
  type NewGoal,
  type Origin,
  type Start,
} from '@pawl/proto';
import { branchOf, type GoalSeed, isFinal } from '@pawl/rules';
import type { NewFollower } from '@pawl/store';
import { creditFor } from './credit.ts';
import { followersFor } from './forge.ts';
import { modelsFor, OPERATOR, refuseLoans, refuseWidening } from './team-terms.ts';
import { findWorkspace } from './workspace.ts';

/** Lower case and free of look-alikes, so that an id can be typed, and can name a branch or a pod. */
const ID_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
export const newId = () => Array.from({ length: 10 }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('');

/** One try, and two repairs. */
const FIX = { budget: { maxRounds: 3, maxCalls: 150 }, audit: 'off' } as const;

const keyOf = (owner: string, idempotencyKey: string) => `${owner}\n${idempotencyKey}`;

/** The goal that this owner started with this key, whatever the request was. */
export const findStartedGoal = ({ store }: Context, owner: string, idempotencyKey: string) =>
  store.goals.byIdempotencyKey(keyOf(owner, idempotencyKey));

/** Who asks for a goal, from where, and who is to hear of it. */
export interface Asker {
  owner: string;
  origin: Origin;
  /** Left out, an operator's in every workspace. */
  access?: Access;
  idempotencyKey?: string;
  followers?: NewFollower[];
}

/** Whatever can be seen to be wrong is refused here, before anything is spent. */
export async function startGoal(context: Context, request: NewGoal, asker: Asker): Promise<GoalState> {
  const { owner, origin, access = OPERATOR, idempotencyKey } = asker;
  const { workspace: name, objective, from, criteria = [], hiddenChecks, models, toolchain, ...options } = request;
  const { kind = 'goal', strategy = 'auto', plan: planFirst = false, attachments = [], ...layer } = options;
  const workspace = await findWorkspace(context, name, access.workspaces);
  refuseLoans(context, request);
  const idempotency = idempotencyKey
    ? {
        key: keyOf(owner, idempotencyKey),
        requestHash: hash('sha256', JSON.stringify({ ...request, models: undefined })),
      }
    : undefined;
  const earlier = idempotency && (await context.store.goals.byIdempotencyKey(idempotency.key));
  if (earlier) {
    if (earlier.requestHash === idempotency.requestHash) return earlier.state;
    throw new Fault('conflict', 'That Idempotency-Key was already used for a different request.');
  }

  const id = newId();
  const chosen = modelsFor(context, workspace, models);
  // A team's gateway has no way to its sandboxes. If they do not work, the goal blocks with the cause.
  if (!context.team) await context.runtimes.pick(layer.sandbox ?? workspace.settings.sandbox ?? 'auto');

  const mirror = await openMirror(context, name);
  const start = await findStart(context, mirror, { id, workspace: name, from }, access);
  let goal: GoalState | undefined;
  try {
    const layers = [await readProjectFile(mirror, start.commit), workspace.settings, kind === 'fix' ? FIX : {}];
    const delivery = isAbsolute(workspace.repository) ? 'merge' : 'branch';
    refuseWidening(context, access, resolveSettings(layers, delivery).settings, layer);

    const seed: GoalSeed = {
      ...{ id, kind, workspace: name, owner, origin, objective, start, criteria, planFirst },
      ...resolveSettings([...layers, layer], delivery),
      title: headline(objective, LIMITS.titleChars),
      strategy: strategy !== 'auto' ? strategy : kind === 'fix' ? 'surgical' : null,
      attachments: attachments.map((file) => file.name),
      models: chosen,
      credit: creditFor(context, workspace, owner),
    };
    const followers = [...(asker.followers ?? []), ...followersFor(context, workspace, seed.settings)];
    const blobs = { ...hiddenCheckBlobs(hiddenChecks), ...attachmentBlobs(attachments) };
    goal = await addGoal(context, seed, { lent: { models, toolchain }, blobs, idempotency, followers });
  } finally {
    if (!goal) await mirror.abandon(branchOf(id), start);
  }
  // With no goal, a twin of this request got there first.
  return goal ?? startGoal(context, request, asker);
}

async function findStart(
  context: Context,
  mirror: Mirror,
  goal: { id: string; workspace: string; from?: string },
  { workspaces }: Access,
): Promise<Start> {
  const goalBranch = branchOf(goal.id);
  const [earlier, other] =
    goal.from && goal.from.length >= 6 ? await context.store.goals.startingWith(goal.from, workspaces) : [];
  if (!earlier || other) return mirror.start({ goalBranch, from: goal.from });

  if (earlier.workspace !== goal.workspace) throw new Fault('invalid', `Goal ${earlier.id} is in another workspace.`);
  if (!isFinal(earlier.status) && earlier.status !== 'blocked' && earlier.status !== 'needs_review') {
    throw new Fault('conflict', `Goal ${earlier.id} is ${earlier.status}. Wait for it to finish, or cancel it.`);
  }
  await mirrorWith(context, earlier, [earlier.head]);
  const start = await mirror.start({ goalBranch, from: earlier.head });
  // Work that follows delivered work goes where that went. Otherwise it stays on the goal's own branch.
  return earlier.delivered === earlier.head ? { ...earlier.start, commit: start.commit } : start;
}
