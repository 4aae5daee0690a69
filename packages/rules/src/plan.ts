/** The actor's plan, and what it means for progress and for completion. */
import type { GoalState, LedgerEntry, PlanUpdate } from '@pawl/proto';
import { type Draft, emit } from './draft.ts';

const LEDGER_ENTRIES = 300;
const FINDINGS_KEPT = 200;
/** There is always another line to quote, so findings alone carry a goal only this far. */
const ROUNDS_OF_FINDINGS = 3;

const urgency = ({ status, value }: LedgerEntry) => (status === 'open' ? ['high', 'medium', 'low'].indexOf(value) : 3);

/** Open work by its value, then what is closed. */
export const byUrgency = (ledger: LedgerEntry[]): LedgerEntry[] => ledger.toSorted((a, b) => urgency(a) - urgency(b));

/** `supported` is the evidence in the update that was seen in a tool's real output. */
export function updatePlan(
  draft: Draft,
  { strategy, checklist, notes, ledger = [] }: PlanUpdate,
  supported: string[],
): void {
  const { goal } = draft;
  const { plan } = goal;
  plan.checklist = checklist ?? plan.checklist;
  plan.notes = notes ?? plan.notes;
  // An entry can be closed, with a reason, but the actor cannot drop one.
  const entries = new Map([...plan.ledger, ...ledger].map((entry) => [entry.title, entry]));
  for (const { title } of byUrgency([...entries.values()]).slice(LEDGER_ENTRIES)) entries.delete(title);
  plan.ledger = [...entries.values()];
  plan.strategy ??= strategy ?? null;
  if (plan.strategy && !goal.planFirst) plan.horizon ||= 1;

  const fresh = supported.filter((finding) => !goal.findings.includes(finding));
  goal.findings = [...goal.findings, ...fresh].slice(-FINDINGS_KEPT);
  const roundsSinceLanding = goal.round - (goal.landed.at(-1)?.round ?? 0);
  if (fresh.length > 0 && roundsSinceLanding <= ROUNDS_OF_FINDINGS) goal.progressed = true;
  emit(draft, { type: 'plan.updated', data: structuredClone(plan) });
}

export function endOrientation(draft: Draft): void {
  if (draft.goal.plan.horizon === 0) updatePlan(draft, { strategy: 'surgical' }, []);
}

export function openHorizon(draft: Draft, focus: string): void {
  const { plan } = draft.goal;
  plan.horizon += 1;
  plan.focus = focus;
  updatePlan(draft, { checklist: plan.checklist.filter(({ status }) => status !== 'done') }, []);
}

/** A broad goal is not finished while the actor itself lists valuable work as open. */
export function openCandidates({ plan }: GoalState): string[] {
  if (plan.strategy === 'surgical') return [];
  return plan.ledger
    .filter(({ status, value }) => status === 'open' && value === 'high')
    .map(({ title }) => `Still open in the ledger, and of high value: ${title}. Do it, or reject it with a reason.`);
}
