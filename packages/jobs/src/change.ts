/** The only way that a goal changes: decide, commit, then tell the others. */
import { Fault, type GoalEvent, type GoalState, type Headroom, monthOf, type News } from '@pawl/proto';
import { createGoal, type Decision, decide, type Effect, type GoalSeed, type Input, jobOf } from '@pawl/rules';
import type { GoalExtras, Store, StoredGoal } from '@pawl/store';
import type { Context } from './context.ts';
import { observeChange } from './observe.ts';

type Ledger = Pick<Context, 'store' | 'bus'>;

export type Outcome = StoredGoal | { refusal: string };

/** Undefined when the idempotency key has been used already. */
export async function addGoal(ledger: Ledger, seed: GoalSeed, extras: GoalExtras): Promise<GoalState | undefined> {
  const { state, events, effects } = createGoal(seed, Date.now());
  if (!(await ledger.store.goals.insert({ state, events, job: jobOf(state) }, extras))) return undefined;
  publish(ledger, state, effects);
  return state;
}

export async function loadGoal({ store }: Ledger, id: string): Promise<StoredGoal> {
  const stored = await store.goals.get(id);
  if (!stored) throw new Fault('not_found', `There is no goal ${id}.`);
  return stored;
}

/** Applies the inputs together. `known` saves a read: if it is out of date, the write notices. */
export async function changeGoal(ledger: Ledger, id: string, inputs: Input[], known?: StoredGoal): Promise<Outcome> {
  const outcome = await tryChange(ledger, known ?? (await loadGoal(ledger, id)), inputs);
  return outcome ?? changeGoal(ledger, id, inputs);
}

/** Undefined when another writer got there first. */
export async function tryChange(ledger: Ledger, stored: StoredGoal, inputs: Input[]): Promise<Outcome | undefined> {
  const { goals, ceilings } = ledger.store;
  const now = Date.now();
  let outcome = await commit(goals.update, stored, inputs, now);
  // The store also refuses a reservation under a ceiling or in a new month, so that only those pay for a lock.
  if (!outcome && inputs.some((input) => input.from === 'worker' && input.report.type === 'reserve')) {
    outcome = await ceilings.hold(stored, monthOf(now), (headroom, update) =>
      commit(
        update,
        stored,
        inputs.map((input) => withHeadroom(input, headroom)),
        now,
      ),
    );
  }
  if (!outcome || 'refusal' in outcome) return outcome;
  publish(ledger, outcome.state, outcome.effects);
  observeChange(ledger.store, stored.state, outcome.state, outcome.events);
  return { state: outcome.state, version: stored.version + 1 };
}

function withHeadroom(input: Input, headroom: Headroom[]): Input {
  if (input.from !== 'worker' || input.report.type !== 'reserve') return input;
  return { ...input, report: { ...input.report, reservation: { ...input.report.reservation, headroom } } };
}

async function commit(
  update: Store['goals']['update'],
  stored: StoredGoal,
  inputs: Input[],
  now: number,
): Promise<Decision | { refusal: string } | undefined> {
  let { state } = stored;
  const events: GoalEvent[] = [];
  const effects: Effect[] = [];
  for (const input of inputs) {
    const decision = decide(state, input, now);
    // An earlier input can end the job that the later ones came from. It still counts.
    if ('refusal' in decision && state !== stored.state) break;
    if ('refusal' in decision) return decision;
    state = decision.state;
    events.push(...decision.events);
    effects.push(...decision.effects);
  }
  const written = await update({ state, events, job: jobOf(state), before: stored.state }, stored.version);
  return written ? { state, events, effects } : undefined;
}

function publish({ bus }: Ledger, goal: GoalState, effects: Effect[]) {
  for (const effect of effects) bus.dispatch(effect.type === 'admit' ? 'admit' : effect.job, { goalId: goal.id });
  bus.announce(newsOf(goal));
}

export function newsOf(goal: GoalState): News {
  const { id: goalId, lastSeq, fence, round, openCall } = goal;
  return { goalId, lastSeq, fence, round, job: jobOf(goal), waiting: openCall !== null };
}
