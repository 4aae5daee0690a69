/** A review that asks for changes steers the goal on its branch, or starts a follow-up there. */
import { goalsOnBranch, startFollowUp } from '@pawl/goals';
import { type Context, changeGoal } from '@pawl/jobs';
import { clip, Fault, type GoalState, LIMITS, type Person } from '@pawl/proto';
import type { ForgeKind } from '@pawl/proto/forge';
import { findPerson } from '@pawl/proto/people';
import { isFinal } from '@pawl/rules';
import { connectForge } from './connect.ts';
import type { Remark, Review } from './dialect.ts';

const FORGE_MS = 30_000;

export type Answer =
  { outcome: 'steered' | 'started'; goal: string } | { outcome: 'refused' | 'ignored'; detail: string };

const refused = (detail: string): Answer => ({ outcome: 'refused', detail });
const ignored = (detail: string): Answer => ({ outcome: 'ignored', detail });

/** `delivery` is the same whenever the same request is sent again. */
export async function answerReview(
  context: Context,
  kind: ForgeKind,
  review: Review,
  delivery: string,
): Promise<Answer> {
  const goals = await goalsOnBranch(context, review.branch);
  const [first] = goals;
  // A branch's name proves nothing, since anyone can make one in a fork.
  if (first?.pullRequest?.url !== review.pull.url) return ignored('Pawl did not open this pull request.');
  const person = findPerson(context.integrations?.people ?? [], kind, review.reviewer);
  if (!person || person.role === 'viewer' || person.workspaces?.includes(first.workspace) === false) {
    return refused(`${review.reviewer} is not listed as someone who may run goals in this workspace.`);
  }

  const forge = await connectForge(context, first.workspace, AbortSignal.timeout(FORGE_MS));
  if (forge.kind !== kind) return ignored('Pawl did not open this pull request there.');
  if (!(await forge.dialect.get(forge.client, review.pull.number)).isOpen)
    return ignored('The pull request is closed.');
  return passOn(context, first, person, delivery, await review.remarks(forge.client));
}

async function passOn(context: Context, first: GoalState, { user }: Person, delivery: string, all: Remark[]) {
  const newest = async () => (await goalsOnBranch(context, first.branch)).at(-1) ?? first;

  for (let last = await newest(); ; ) {
    const fresh = all.filter(({ id, text }) => text.trim() && !last.remarks.includes(id));
    if (last.remarks.includes(delivery) || fresh.length === 0) return refused('The review says nothing new.');
    const text = wordsOf(user, fresh);
    const remarks = [delivery, ...fresh.map(({ id }) => id)];

    if (isFinal(last.status)) {
      const started = await startFollowUp(context, { first, last, owner: user, review: text, remarks });
      if (started) return { outcome: 'started', goal: started.id } satisfies Answer;
      last = await newest();
      continue;
    }
    const request = { type: 'request_changes', text, remarks } as const;
    const outcome = await changeGoal(context, last.id, [{ from: 'person', name: user, request }]);
    if (!('refusal' in outcome)) return { outcome: 'steered', goal: last.id } satisfies Answer;

    // It is worth another try only if the goal ended meanwhile, or took another review.
    const now = await newest();
    if (!isFinal(now.status) && now.remarks.length === last.remarks.length)
      throw new Fault('conflict', outcome.refusal);
    last = now;
  }
}

function wordsOf(reviewer: string, remarks: Remark[]): string {
  const each = remarks.map(({ text, path, line }) => (path ? `${path}${line ? `:${line}` : ''}: ${text}` : text));
  return clip(
    [`${reviewer} reviewed the pull request, and asks for changes:`, ...each].join('\n\n'),
    LIMITS.messageChars / 2,
  );
}
