import { z } from 'zod';

export const Strategy = z.enum(['surgical', 'opportunistic', 'campaign']);
export type Strategy = z.infer<typeof Strategy>;

const line = z.string().min(1).max(300);

export const ChecklistItem = z.object({
  text: line,
  status: z.enum(['todo', 'doing', 'done']),
  evidence: line.optional().describe('With done: a line of tool output that shows it, quoted exactly.'),
});
export type ChecklistItem = z.infer<typeof ChecklistItem>;

export const LedgerEntry = z.object({
  title: line,
  value: z.enum(['high', 'medium', 'low']),
  status: z.enum(['open', 'done', 'rejected']),
  reason: line,
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

/** The actor's memory from round to round. It is kept with the goal, and never in the project. */
export const Plan = z.object({
  strategy: Strategy.nullable().describe('Null until orientation has ended, unless the user chose one.'),
  horizon: z.int().describe('0 is orientation. The judge opens each one after the first.'),
  focus: z.string().nullable().describe('What the judge opened this horizon for.'),
  checklist: z.array(ChecklistItem),
  notes: z.string(),
  ledger: z.array(LedgerEntry).describe('Candidate work.'),
});
export type Plan = z.infer<typeof Plan>;

/** These are also the arguments of the actor's `plan` tool. */
export const PlanUpdate = z.object({
  strategy: Strategy.optional(),
  checklist: z.array(ChecklistItem).max(40).optional().describe('Replaces the list.'),
  notes: z.string().max(4000).optional().describe('Replaces your notes.'),
  ledger: z.array(LedgerEntry).max(100).optional().describe('Candidate work to add, or to update by title.'),
});
export type PlanUpdate = z.infer<typeof PlanUpdate>;
