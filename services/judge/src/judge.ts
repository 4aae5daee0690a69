import { attachmentsOf, Conversation, jsonIn, runTool } from '@pawl/agent';
import { type Job, mirrorWith } from '@pawl/jobs';
import { Fault, Verdict } from '@pawl/proto';
import { type Report, stepOf } from '@pawl/rules';
import { casePrompt, SYSTEM } from './prompt.ts';
import { TOOLS, verdict } from './tools.ts';

const CALLS_TO_DECIDE = 20;
const REMINDERS = 2;

export async function judge(job: Job): Promise<Report> {
  const { goal, context } = job;
  const step = stepOf(goal, 'judge');
  const [mirror, conversation] = await Promise.all([
    mirrorWith(context, goal, [goal.head, step.candidate.commit, ...goal.held.map(({ commit }) => commit)]),
    Conversation.resume(job, 'judge', step.since, { system: SYSTEM, tools: TOOLS.map(({ spec }) => spec) }),
  ]);
  if (conversation.isNew) {
    await conversation.prompt(
      await casePrompt(job, step, mirror, conversation.limits.maxBytes),
      attachmentsOf(goal, goal.messages),
    );
  }
  const desk = { goal, mirror, candidate: step.candidate };

  for (let calls = 1, reminders = 0; reminders <= REMINDERS; calls++) {
    const { transcript } = conversation;
    if (transcript.conclusion === undefined) {
      // The judge's tools change nothing, so calls that a crash left unanswered are simply run.
      if (transcript.unanswered.length === 0) await conversation.reply();
      for (const call of transcript.unanswered) {
        const outcome = await runTool(TOOLS, call, desk, conversation.limits);
        if (outcome.report?.type === 'judged') return outcome.report;
        conversation.answer(call, outcome);
      }
    }

    // Some models write the verdict out instead of calling the tool.
    const written = Verdict.safeParse(jsonIn(transcript.conclusion ?? ''));
    if (written.success) return { type: 'judged', verdict: written.data };
    if (transcript.conclusion !== undefined || calls >= CALLS_TO_DECIDE) {
      await conversation.prompt(`Call the ${verdict.spec.name} tool now.`);
      reminders += 1;
    }
  }
  const advice = 'Run `pawl doctor` to see whether it can call tools, and set PAWL_JUDGE_MODEL to one that can.';
  throw new Fault('unavailable', `The judge, ${goal.models.judge}, gave no verdict. ${advice}`);
}
