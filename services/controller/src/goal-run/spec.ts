/**
 * A spec acts when it changes, and only through the fields that changed. So a pause, resume or edit through the API
 * stands until somebody changes that same field, and the two never fight. Pawl never writes to a spec.
 */
import { isDeepStrictEqual } from 'node:util';
import { ask, editGoal, resumeGoal } from '@pawl/goals';
import { type Context, loadGoal } from '@pawl/jobs';
import { Fault, type GoalState } from '@pawl/proto';
import { EditableTerms, type GoalRun, GoalRunSpec } from '@pawl/proto/goal-run';
import { isFinal } from '@pawl/rules';
import { z } from 'zod';

/** Owns the goals that GoalRuns start, and is named on the events that they cause. */
export const KUBERNETES = 'kubernetes';

const RECORD = 'goal-run';

/** How much of which GoalRun's spec has reached a goal. It is kept beside the goal, so that the status stays small. */
const Applied = z.object({
  uid: z.string(),
  generation: z.int(),
  terms: EditableTerms.partial(),
  suspend: z.boolean(),
  refusal: z.string().nullable(),
});
type Applied = z.infer<typeof Applied>;

export function parseSpec({ spec }: GoalRun): GoalRunSpec {
  const parsed = GoalRunSpec.safeParse(spec);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `spec.${path.join('.')}: ${message}.`);
  throw new Fault('invalid', problems.join(' '));
}

/** The spec of a goal that was started some other way. */
export function specOf({ workspace, objective, budget, status }: GoalState): GoalRunSpec {
  const limits = Object.fromEntries(Object.entries(budget).filter(([, limit]) => limit !== null));
  return { workspace, objective, budget: limits, suspend: status === 'paused' };
}

export async function loadApplied({ store }: Context, run: GoalRun, goal: GoalState): Promise<Applied | undefined> {
  const stored = await store.blobs.get(goal.id, RECORD);
  const applied = stored && Applied.parse(JSON.parse(stored.toString()));
  return applied?.uid === run.metadata.uid ? applied : undefined;
}

async function save({ store }: Context, goal: GoalState, applied: Applied): Promise<Applied> {
  await store.blobs.put(goal.id, RECORD, Buffer.from(JSON.stringify(applied)));
  return applied;
}

/** Records a spec that the goal was made from, or that was made from the goal. */
export function adoptSpec(context: Context, run: GoalRun, goal: GoalState): Promise<Applied> {
  const { uid, generation } = run.metadata;
  const spec = parseSpec(run);
  return save(context, goal, {
    uid,
    generation,
    terms: EditableTerms.parse(spec),
    suspend: spec.suspend,
    refusal: null,
  });
}

/** Passes on what has changed since the last generation. It is safe to repeat after dying at any point. */
export async function applySpec(context: Context, run: GoalRun, goal: GoalState): Promise<Applied> {
  const { uid, generation } = run.metadata;
  const recorded = await loadApplied(context, run, goal);
  if (!recorded && generation === 1) return adoptSpec(context, run, goal);
  const before = recorded ?? { uid, generation: 0, terms: {}, suspend: false, refusal: null };
  // An errand is short, and the rules take no edit during one. Its end brings the reconciler back.
  if (before.generation === generation || goal.errand) return before;

  const applied: Applied = { ...before, generation, refusal: null };
  try {
    const { suspend } = GoalRunSpec.pick({ suspend: true }).parse(run.spec);
    const toggled = suspend !== before.suspend && !isFinal(goal.status);
    // A pause comes first, so that a refused edit cannot hold it up, and a resume last, under the new terms.
    if (toggled && suspend) await ask(context, goal, KUBERNETES, { type: 'pause' });
    if (suspend) applied.suspend = true;

    const terms = EditableTerms.parse(parseSpec(run));
    const patch = changesOf(goal, before.terms, terms);
    if (Object.keys(patch).length > 0) await editGoal(context, goal, KUBERNETES, patch);
    applied.terms = terms;

    if (toggled && !suspend) await resumeGoal(context, (await loadGoal(context, goal.id)).state, KUBERNETES, {});
    applied.suspend = suspend;
  } catch (error) {
    if (!(error instanceof Fault) || error.kind === 'transient') throw error;
    applied.refusal = error.message;
  }
  return save(context, goal, applied);
}

function changesOf(goal: GoalState, before: Applied['terms'], { budget = {}, ...terms }: EditableTerms) {
  const limits = changed(budget, before.budget ?? {}, goal.budget);
  return {
    ...changed(terms, before, { ...goal.settings, objective: goal.objective }),
    ...(Object.keys(limits).length > 0 && { budget: limits }),
  };
}

/** The wanted fields that differ both from the last spec's and from the goal's. */
function changed<Fields extends object>(wanted: Fields, ...known: Record<string, unknown>[]): Partial<Fields> {
  const isNew = ([name, value]: [string, unknown]) => known.every((fields) => !isDeepStrictEqual(fields[name], value));
  return Object.fromEntries(Object.entries(wanted).filter(isNew)) as Partial<Fields>;
}
