/** The only way that a goal changes: decide, commit, then tell the others. */
import { Fault, type GoalEvent, type GoalState } from '@pawl/proto';
import { createGoal, decide, type Effect, type GoalSeed, type Input, jobOf } from '@pawl/rules';
import type { GoalExtras, StoredGoal } from '@pawl/store';
import type { Context } from './context.ts';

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
  let { state } = stored;
  const events: GoalEvent[] = [];
  const effects: Effect[] = [];
  for (const input of inputs) {
    const decision = decide(state, input, Date.now());
    // An earlier input can end the job that the later ones came from. It still counts.
    if ('refusal' in decision && state !== stored.state) break;
    if ('refusal' in decision) return decision;
    state = decision.state;
    events.push(...decision.events);
    effects.push(...decision.effects);
  }
  if (!(await ledger.store.goals.update({ state, events, job: jobOf(state) }, stored.version))) return undefined;
  publish(ledger, state, effects);
  return { state, version: stored.version + 1 };
}

function publish({ bus }: Ledger, { id: goalId, lastSeq, fence }: GoalState, effects: Effect[]) {
  for (const effect of effects) bus.dispatch(effect.type === 'admit' ? 'admit' : effect.job, { goalId });
  bus.announce({ goalId, lastSeq, fence });
}
