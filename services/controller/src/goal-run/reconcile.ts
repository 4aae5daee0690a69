/** Brings one GoalRun and its goal into step. The caller sees to it that one replica at a time does so. */
import { ask, findStartedGoal, startGoal } from '@pawl/goals';
import { type Context, loadGoal } from '@pawl/jobs';
import { Fault, type GoalState } from '@pawl/proto';
import { type GoalRun, GoalRunSpec, GoalRunStatus } from '@pawl/proto/goal-run';
import { isFinal } from '@pawl/rules';
import type { Cluster } from './cluster.ts';
import { NOTICED, noticeOf } from './notices.ts';
import { adoptSpec, applySpec, KUBERNETES, loadApplied, parseSpec, specOf } from './spec.ts';
import { type Standing, statusOf } from './status.ts';

const FINALIZER = 'pawl.dev/cancel-goal';
/** Marks a GoalRun that shows a goal started some other way. Its value and the GoalRun's name are the goal's id. */
const SHOWS = 'pawl.dev/shows';

export interface Reconciler {
  context: Context;
  cluster: Cluster;
  ttlSecondsAfterFinished: number;
}

export async function reconcile(reconciler: Reconciler, name: string): Promise<void> {
  const { context, cluster } = reconciler;
  let run = (await cluster.read(name)) ?? (await show(reconciler, name));
  if (!run) return;
  const found = await goalOf(context, run);

  if (run.metadata.deletionTimestamp) {
    if (found && !isFinal(found.status)) await ask(context, found, KUBERNETES, { type: 'cancel' });
    return void (await guard(cluster, run, false));
  }
  // The finalizer is there before the goal is, so that no deletion can leave a goal running.
  if (!found || !isFinal(found.status)) run = await guard(cluster, run, true);

  const started = found ?? (await start(context, run));
  if (started.kind === 'pending') return void (await writeStatus(cluster, run, started));

  const { generation, refusal } = await applySpec(context, run, started);
  const { state: goal } = await loadGoal(context, started.id);
  const events = await unnoticed(context, run, goal);
  for (const event of events) await cluster.notify(run, noticeOf(event));
  const lastEvent = events.at(-1)?.seq ?? run.status.lastEvent;
  run = await writeStatus(cluster, run, { kind: 'started', goal, generation, refusal, lastEvent });

  if (isFinal(goal.status)) run = await guard(cluster, run, false);
  if (hasExpired(reconciler, run)) await cluster.delete(run);
}

/** Whether `reconcile` would find nothing to do for this copy of a GoalRun. It takes no lock, and asks only Postgres. */
export async function isInStep(reconciler: Reconciler, run: GoalRun): Promise<boolean> {
  const { context } = reconciler;
  const { generation, deletionTimestamp, finalizers } = run.metadata;
  if (deletionTimestamp) return !finalizers.includes(FINALIZER);
  const goal = await goalOf(context, run);
  const applied = goal && (await loadApplied(context, run, goal));
  return (
    goal !== undefined &&
    applied?.generation === generation &&
    finalizers.includes(FINALIZER) !== isFinal(goal.status) &&
    !hasExpired(reconciler, run) &&
    (await unnoticed(context, run, goal)).length === 0 &&
    !changedStatus(run, { kind: 'started', goal, ...applied, lastEvent: run.status.lastEvent })
  );
}

/** Makes the GoalRun of a goal that has none, if `id` names such a goal. An ended goal's is not made again. */
async function show({ context, cluster }: Reconciler, id: string): Promise<GoalRun | undefined> {
  const goal = (await context.store.goals.get(id))?.state;
  if (!goal || isFinal(goal.status) || goal.owner === KUBERNETES) return undefined;
  const run = await cluster.create({ name: id, labels: { [SHOWS]: id }, finalizers: [FINALIZER] }, specOf(goal));
  await adoptSpec(context, run, goal);
  return run;
}

/** A copy of a GoalRun under another name is a new goal, whatever labels and status came with it. */
async function goalOf(context: Context, { metadata: { name, labels, uid } }: GoalRun): Promise<GoalState | undefined> {
  if (labels[SHOWS] === name) return (await context.store.goals.get(name))?.state;
  return (await findStartedGoal(context, KUBERNETES, uid))?.state;
}

async function start(context: Context, run: GoalRun): Promise<GoalState | Extract<Standing, { kind: 'pending' }>> {
  try {
    const { name, labels, uid } = run.metadata;
    if (labels[SHOWS] === name) throw new Fault('not_found', `This GoalRun shows goal ${name}, which does not exist.`);
    const { suspend, ttlSecondsAfterFinished: _, ...request } = parseSpec(run);
    if (suspend)
      return { kind: 'pending', reason: 'Suspended', detail: 'Set spec.suspend to false to start the goal.' };
    const origin = { channel: 'kubernetes', ref: name } as const;
    const goal = await startGoal(context, request, { owner: KUBERNETES, origin, idempotencyKey: uid });
    await adoptSpec(context, run, goal);
    return goal;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { kind: 'pending', reason: 'CannotStart', detail: error.message };
  }
}

async function guard(cluster: Cluster, run: GoalRun, wanted: boolean): Promise<GoalRun> {
  const { finalizers } = run.metadata;
  if (finalizers.includes(FINALIZER) === wanted) return run;
  return cluster.setFinalizers(
    run,
    wanted ? [...finalizers, FINALIZER] : finalizers.filter((one) => one !== FINALIZER),
  );
}

const unnoticed = ({ store }: Context, run: GoalRun, goal: GoalState) =>
  store.events.list(goal.id, { after: run.status.lastEvent, types: NOTICED });

function changedStatus(run: GoalRun, standing: Standing): GoalRunStatus | undefined {
  // Parsing puts the keys in one order.
  const status = GoalRunStatus.parse(statusOf(run, standing, new Date()));
  return JSON.stringify(status) === JSON.stringify(run.status) ? undefined : status;
}

async function writeStatus(cluster: Cluster, run: GoalRun, standing: Standing): Promise<GoalRun> {
  const status = changedStatus(run, standing);
  return status ? cluster.setStatus(run, status) : run;
}

function hasExpired(reconciler: Reconciler, { spec, status: { finishedAt } }: GoalRun): boolean {
  const ttl = GoalRunSpec.safeParse(spec).data?.ttlSecondsAfterFinished ?? reconciler.ttlSecondsAfterFinished;
  return finishedAt !== undefined && Date.parse(finishedAt) + ttl * 1000 <= Date.now();
}
