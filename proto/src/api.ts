import { z } from 'zod';
import { Budget } from './budget.ts';
import { Condition } from './criterion.ts';
import { EventData, type EventType, GoalEvent } from './event.ts';
import { Goal, Origin, Status } from './goal.ts';
import { LIMITS } from './limits.ts';
import { Models } from './model.ts';
import { Strategy } from './plan.ts';
import { SettingsLayer } from './settings.ts';
import { fitsTerms, list, Name, text } from './text.ts';
import { Workspace } from './workspace.ts';

/** RFC 9457 */
export const Problem = z.object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() });
export type Problem = z.infer<typeof Problem>;

/** What a terminal lends to a goal on a local server. It is stored encrypted, and never returned. */
export const Lent = z.strictObject({
  models: Models.optional().describe("Left out, the server's own are used."),
  toolchain: z.record(z.string(), z.string()).optional().describe('Variables that locate toolchains, such as PATH.'),
});
export type Lent = z.infer<typeof Lent>;

export const HiddenCheck = z.strictObject({
  path: text(500).refine((path) => !/^\/|(^|\/)\.\.(\/|$)/.test(path), 'must stay inside its folder'),
  executable: z.boolean().describe('Executables at the top are run. Other files are their data.'),
  base64: z.base64(),
});
export type HiddenCheck = z.infer<typeof HiddenCheck>;

/** A file for the actor to read. It is never committed. An image is also shown to the model. */
export const Attachment = z.strictObject({
  name: text(200).regex(/^(?!\.\.?$)[^/\p{Cc}]+$/u, 'must be a file name, without a folder'),
  base64: z.base64(),
});
export type Attachment = z.infer<typeof Attachment>;

const Criteria = list(Condition).refine(fitsTerms, `must come to at most ${LIMITS.termsChars} characters`);
const attachments = z.array(Attachment).max(20).optional();

export const NewGoal = z.strictObject({
  kind: Goal.shape.kind.optional(),
  strategy: z
    .enum(['auto', ...Strategy.options])
    .optional()
    .describe('How widely to work.'),
  plan: z.boolean().optional().describe('Edit nothing until a person has approved the plan and the criteria.'),
  attachments,
  workspace: Name,
  objective: text(LIMITS.objectiveChars),
  from: text(500).optional().describe("A ref, or a finished goal's id."),
  criteria: Criteria.optional(),
  hiddenChecks: list(HiddenCheck).optional(),
  ...SettingsLayer.shape,
  ...Lent.shape,
});
export type NewGoal = z.infer<typeof NewGoal>;

/** A client of the API may say what it is. Only the server vouches for the other channels. */
export const PostedGoal = NewGoal.extend({
  origin: z.strictObject({ channel: Origin.shape.channel.extract(['cli', 'web', 'api', 'mcp']) }).optional(),
});
export type PostedGoal = z.infer<typeof PostedGoal>;

export const Resume = z.strictObject({ budget: Budget.partial().optional(), ...Lent.shape });
export type Resume = z.infer<typeof Resume>;

export const GoalPatch = z.strictObject({
  objective: NewGoal.shape.objective.optional(),
  criteria: Criteria.optional().describe("Replaces the user's criteria."),
  ...SettingsLayer.omit({ delivery: true, sandbox: true, checks: true }).shape,
  models: Models.optional().describe('Changing a model pauses the goal.'),
});
export type GoalPatch = z.infer<typeof GoalPatch>;

export const NewMessage = z.strictObject({ text: text(LIMITS.messageChars), attachments });
export type NewMessage = z.infer<typeof NewMessage>;

export const Rejection = z.strictObject({ reason: text(LIMITS.messageChars) });

export const Restore = z.strictObject({
  round: z.int().positive().optional().describe('Left out, the last round that landed.'),
  paths: list(text(4096)).min(1).optional().describe('Left out, all that the round changed.'),
  preview: z.boolean().optional().describe('Only return the diff.'),
});
export type Restore = z.infer<typeof Restore>;

export const Restored = z.object({ round: z.int(), diff: z.string(), goal: Goal });
export type Restored = z.infer<typeof Restored>;

export const Health = z.object({ sandbox: z.object({ ok: z.boolean(), detail: z.string() }), database: z.string() });
export type Health = z.infer<typeof Health>;

const limit = z.coerce.number().int().min(1).max(1000);

/** A query parameter that may be repeated. */
const anyOf = <Item extends z.ZodType>(item: Item) =>
  z
    .preprocess((given) => [given].flat(), list(item))
    .optional()
    .describe('Repeat it for several.');

export const PageQuery = z.object({ cursor: text(200).optional(), limit: limit.default(50) });
export const GoalQuery = PageQuery.extend({
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'must be the `next` of an earlier page')
    .optional(),
  workspace: Name.optional(),
  status: anyOf(Status),
  owner: text(200).optional(),
  search: text(200).optional().describe('Text in the title or the objective, in any letter case.'),
});
export type GoalQuery = z.infer<typeof GoalQuery>;

const seq = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const StreamQuery = z.object({ after: seq.default(0) });
export const EventQuery = StreamQuery.extend({
  before: seq.optional(),
  type: anyOf(z.enum(Object.keys(EventData) as EventType[])),
  order: z.enum(['oldest', 'newest']).default('oldest').describe('Which come first.'),
  limit: limit.default(500),
});
export type EventQuery = z.infer<typeof EventQuery>;

export const DiffQuery = z.object({
  round: z.coerce
    .number()
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .optional()
    .describe('One round, landed or not.'),
  held: z.stringbool().optional().describe('Only the files that are held for review.'),
});
export type DiffQuery = z.infer<typeof DiffQuery>;

export const GoalPage = z.object({ items: z.array(Goal), next: z.string().nullable() });
export type GoalPage = z.infer<typeof GoalPage>;

/** A message of `/v1/stream`. */
export const GoalChanges = GoalPage.pick({ items: true });
export type GoalChanges = z.infer<typeof GoalChanges>;

export const WorkspacePage = z.object({ items: z.array(Workspace), next: z.string().nullable() });
export type WorkspacePage = z.infer<typeof WorkspacePage>;

export const EventPage = z.object({
  items: z.array(GoalEvent),
  next: z
    .int()
    .nullable()
    .describe('The `after` of the next page, or its `before` when the newest come first. Null on the last.'),
});
export type EventPage = z.infer<typeof EventPage>;

/** `$PAWL_HOME/server.json` */
export const ServerFile = z.object({ url: z.url(), token: z.string(), pid: z.int() });
export type ServerFile = z.infer<typeof ServerFile>;
