import { Conversation, describeGoal, jsonIn, sections, textOf } from '@pawl/agent';
import { type Job, mirrorWith, warmSandbox } from '@pawl/jobs';
import { Condition, headline, LIMITS } from '@pawl/proto';
import { type Report, stepOf } from '@pawl/rules';
import { z } from 'zod';
import { describeProject } from './project.ts';

const MAX_DRAFTED = 6;

const SYSTEM = `An agent is about to work on the objective below. Give the goal a title of at most six words, and draft its acceptance criteria. Reply with JSON only: {"title": "…", "criteria": […]}. Add "repairsChecks": true only if the objective is itself to get a broken install, build or test command to start.

The project's tests must pass anyway, and its lint may get no worse. Add a criterion only for what the objective plainly demands and they would not prove. None is often right. Do not guess at names that the objective leaves open. Each has a "description", and one of these shapes:
{"kind":"command","command":"…"} exits 0
{"kind":"tests","patterns":["file or title glob"],"only":true} these tests pass; "only" if the objective is limited to them
{"kind":"file","path":"…","contains":"…"}
{"kind":"json","path":"…","pointer":"/a/b","equals":1}
{"kind":"number","command":"…","better":"lower","target":100} the last number that it prints
{"kind":"app","command":"npm start","port":3000} starts and answers over HTTP; always add this when the objective is to build a server or web app, with a "path" only if the objective says that a GET of it must succeed
{"kind":"judge"} a reviewer can confirm it by reading the code
{"kind":"human"} only if the objective asks for a person's approval`;

const Brief = z.object({
  title: z.string().catch(''),
  criteria: z.array(z.unknown()).catch([]),
  repairsChecks: z.boolean().catch(false),
});

/** Names the goal and drafts its criteria. It is also the first sign of whether the judge's model answers. */
export async function prepare(job: Job): Promise<Report> {
  const { goal, context } = job;
  // Called this early, a verifier goes on standby.
  if (goal.round === 0) context.bus.dispatch('baseline', { goalId: goal.id });
  warmSandbox(job, 'actor', 1);
  const [mirror, conversation] = await Promise.all([
    mirrorWith(context, goal, [goal.head]),
    Conversation.resume(job, 'judge', stepOf(goal, 'prepare').since, { system: SYSTEM, tools: [] }),
  ]);
  const [project, missing] = await Promise.all([
    describeProject(mirror, goal.head, conversation.limits.maxBytes / 4),
    mirror.missingParts(goal.head),
  ]);

  if (conversation.isNew) await conversation.prompt(sections(describeGoal(goal, []), project));
  const { title, drafted, repairsChecks } = readBrief(
    conversation.transcript.conclusion ?? textOf(await conversation.reply()),
  );
  job.defer(...missing.map((text): Report => ({ type: 'notice', text })));
  return { type: 'prepared', title: title || goal.title, drafted: goal.kind === 'fix' ? [] : drafted, repairsChecks };
}

/** A small model may answer with a bare title, or with criteria that make no sense. Those are left out. */
export function readBrief(reply: string): { title: string; drafted: Condition[]; repairsChecks: boolean } {
  const brief = Brief.safeParse(jsonIn(reply)).data ?? Brief.parse({ title: /[{[]|```/.test(reply) ? '' : reply });
  return {
    title: headline(brief.title, LIMITS.titleChars),
    drafted: brief.criteria.flatMap((each) => Condition.safeParse(each).data ?? []).slice(0, MAX_DRAFTED),
    repairsChecks: brief.repairsChecks,
  };
}
