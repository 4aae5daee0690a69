/** The arguments and results of the MCP tools. The descriptions speak to the agent that calls them. */
import { z } from 'zod';
import { GoalPage, GoalPatch, GoalQuery, NewGoal, NewMessage } from './api.ts';
import { Budget } from './budget.ts';
import { Goal, Status } from './goal.ts';
import { Name, text } from './text.ts';

const budget = Budget.partial().optional().describe('Limits that are left out stay as they are. Null is no limit.');

/** It has no settings, which could approve edits to tests or let the sandbox reach further. */
export const StartGoal = NewGoal.pick({ kind: true, plan: true, from: true, criteria: true }).extend({
  objective: NewGoal.shape.objective.describe('What must be true at the end. Pawl sees nothing else of your chat.'),
  workspace: Name.optional().describe('Left out, the repository that you are in, or else the only workspace.'),
  budget,
});

export const OnGoal = z.strictObject({ goal: text(200).describe("The goal's id, or its whole title.") });
export const GetGoal = OnGoal.extend({
  report: z.boolean().optional().describe('Also return what it changed, and the evidence, as Markdown.'),
});
export const EditGoal = OnGoal.extend({ objective: GoalPatch.shape.objective, budget });
export const SteerGoal = OnGoal.extend({ message: NewMessage.shape.text });
export const ResumeGoal = OnGoal.extend({ budget });

export const ListGoals = z.strictObject({
  ...GoalQuery.pick({ workspace: true, owner: true, search: true, cursor: true }).shape,
  status: z.array(Status).min(1).optional(),
  limit: z.int().min(1).max(100).default(20),
});

export const GoalSummary = Goal.pick({
  ...{ id: true, title: true, workspace: true, status: true, phase: true, stopReason: true, detail: true },
  ...{ review: true, rounds: true, tests: true, owner: true, updatedAt: true },
} as const);

export const GoalDetails = GoalSummary.extend({
  ...Goal.pick({ objective: true, branch: true, landedIn: true, undelivered: true, usage: true, criteria: true }).shape,
  ...Goal.pick({ budget: true, allowance: true }).shape,
  checklist: Goal.shape.plan.shape.checklist,
  report: z.string().optional(),
});

export const GoalList = GoalPage.extend({ items: z.array(GoalSummary) });
