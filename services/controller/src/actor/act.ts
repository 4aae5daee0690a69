/** The actor's round. The loop runs here, outside the sandbox, so keys stay out and the journal can be trusted. */
import { attachmentsOf, Conversation, callsOf, runTool, toolError } from '@pawl/agent';
import { type Job, mirrorWith, openSandbox, warmSandbox } from '@pawl/jobs';
import { type Report, stepOf } from '@pawl/rules';
import { isCheckedOut } from '@pawl/tree';
import { describeProject } from '../project.ts';
import { supplyAttachments } from './attachments.ts';
import { collectWork } from './collect.ts';
import { type Hands, layOut, type Tree } from './hands.ts';
import { focusOf, OUTCOME_UNKNOWN, openingPrompt, SYSTEM, TREE_LOST } from './prompt.ts';
import { watchRepetition } from './repetition.ts';
import { TOOLS } from './tools/index.ts';

const REPEATING =
  '[You are repeating calls that show nothing new. Do something different, or the round will be ended.]';

export async function act(job: Job): Promise<Report> {
  const { goal, context } = job;
  const { base, since } = stepOf(goal, 'act');
  const [mirror, sandbox, conversation] = await Promise.all([
    mirrorWith(context, goal, [base, goal.head, ...goal.attempts.map(({ commit }) => commit)]),
    openSandbox(job, 'actor'),
    Conversation.resume(job, 'actor', since, { system: SYSTEM, tools: TOOLS.map(({ spec }) => spec) }),
  ]);

  for (const call of conversation.transcript.unanswered) conversation.answer(call, toolError(OUTCOME_UNKNOWN));

  const tree = { sandbox, mirror, base };
  if (conversation.isNew) {
    const { maxBytes } = conversation.limits;
    const [bench, project] = await Promise.all([
      layOut(job, tree),
      describeProject(mirror, goal.head, maxBytes / 4, focusOf(goal)),
    ]);
    const opening = openingPrompt(goal, bench, project, maxBytes);
    await conversation.prompt(opening, attachmentsOf(goal, goal.messages.slice(0, goal.messagesRead)));
  } else if (!(await isCheckedOut(sandbox, base))) {
    await conversation.prompt(TREE_LOST);
    // Recorded first: once the tree is back, nothing else would show that it had been lost.
    await job.report({ type: 'notice', text: 'The sandbox was lost, so the round starts again from its base.' });
    await layOut(job, tree);
  }
  await sandbox.startServices();
  warmSandbox(job, 'actor', goal.round + 1);

  const summary = await work(job, conversation, tree);
  return collectWork(job, sandbox, mirror, { base, summary });
}

/** Calls the model and runs its tools until it stops calling them. Returns its last words. */
async function work(job: Job, conversation: Conversation, tree: Tree): Promise<string> {
  const hands: Hands = { ...tree, settings: job.goal.settings, hasSeen: (text) => conversation.transcript.shows(text) };
  const supply = supplyAttachments(job, tree.sandbox);
  const observe = watchRepetition();
  while (conversation.transcript.conclusion === undefined) {
    let stuck = false;
    for (const [index, call] of callsOf(await conversation.reply()).entries()) {
      // Each result is recorded before the next command starts, so that a crash leaves only one in doubt.
      if (index > 0) await job.report();
      await supply();
      const outcome = await runTool(TOOLS, call, hands, conversation.limits);
      const repetition = observe(call, outcome);
      conversation.answer(
        call,
        repetition === 'fresh' ? outcome : { ...outcome, output: `${outcome.output}\n${REPEATING}` },
      );
      stuck = repetition === 'end';
    }
    if (stuck) {
      job.defer({ type: 'notice', text: 'The actor kept repeating itself, so Pawl ended the round.' });
      return '';
    }
  }
  return conversation.transcript.conclusion;
}
