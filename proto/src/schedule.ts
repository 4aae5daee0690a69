import { z } from 'zod';
import { NewGoal } from './api.ts';
import { Name, text } from './text.ts';

const timing = {
  cron: text(200).describe('Five fields, six with seconds first, or a name such as @daily.'),
  timeZone: text(100).describe('An IANA name, such as Europe/Paris.'),
};

/** What each firing asks for. It is stored encrypted, as it may hold keys. */
export const ScheduledGoal = NewGoal.omit({ attachments: true, hiddenChecks: true });
export type ScheduledGoal = z.infer<typeof ScheduledGoal>;

export const NewSchedule = ScheduledGoal.extend({
  name: Name.describe('Unique in its workspace.'),
  cron: timing.cron,
  timeZone: timing.timeZone.optional().describe('An IANA name, such as Europe/Paris. Left out, UTC.'),
});
export type NewSchedule = z.infer<typeof NewSchedule>;

/** A schedule in a team server's configuration. */
export const DeclaredSchedule = NewSchedule.omit({ models: true, toolchain: true });
export type DeclaredSchedule = z.infer<typeof DeclaredSchedule>;

export const Schedule = z.object({
  id: z.string(),
  name: Name,
  workspace: Name,
  objective: z.string(),
  ...timing,
  owner: z.string().describe('Owns its goals, which start only while this person may start them.'),
  declared: z.boolean().describe("It comes from the server's configuration, and is removed only there."),
  paused: z.boolean(),
  nextAt: z.iso.datetime().nullable().describe('Null while it is paused.'),
  lastAt: z.iso.datetime().nullable().describe('When it last fired.'),
  lastGoal: z.string().nullable().describe('The newest goal that it started.'),
  problem: z.string().nullable().describe('Why the last firing started nothing.'),
});
export type Schedule = z.infer<typeof Schedule>;

export const SchedulePage = z.object({ items: z.array(Schedule), next: z.string().nullable() });
export type SchedulePage = z.infer<typeof SchedulePage>;
