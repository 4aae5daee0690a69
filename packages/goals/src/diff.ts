import type { Bounded } from '@pawl/git';
import { type Context, goalDiff, mirrorWith } from '@pawl/jobs';
import { type DiffQuery, Fault, type GoalState, LIMITS, type Restore } from '@pawl/proto';
import { landedRound } from '@pawl/rules';

const maxBytes = LIMITS.diffBytes;

/** A diff that was cut would apply wrongly, so it is refused whole. */
function whole({ text, truncated }: Bounded, goal: GoalState): string {
  if (!truncated) return text;
  throw new Fault('invalid', `The diff is larger than ${maxBytes / 2 ** 20} MiB. Read it with git, on ${goal.branch}.`);
}

async function heldDiff(context: Context, goal: GoalState): Promise<string> {
  const mirror = await mirrorWith(context, goal, [goal.head, ...goal.held.map(({ commit }) => commit)]);
  let tree = goal.head;
  for (const [from, files] of Map.groupBy(goal.held, ({ commit }) => commit)) {
    tree = await mirror.graft({ base: tree, from, paths: files.map(({ path }) => path) });
  }
  return whole(await mirror.diff(goal.head, tree, { maxBytes }), goal);
}

/** Of the whole goal, of one round whether it landed or not, or of the held files. */
export async function diffOf(context: Context, goal: GoalState, { round, held }: DiffQuery = {}): Promise<string> {
  if (held && round) throw new Fault('invalid', 'Ask for a round or for the held files, not both.');
  if (held) return heldDiff(context, goal);
  if (round === undefined)
    return whole(await goalDiff(await mirrorWith(context, goal, [goal.head]), goal, maxBytes), goal);
  if (round > goal.round) throw new Fault('not_found', `The goal has had only ${goal.round} rounds.`);

  const commits = await context.store.events.list(goal.id, { types: ['round.committed'] });
  const change = landedRound(goal, round) ?? commits.findLast((event) => event.round === round)?.data;
  if (!change) return '';
  const mirror = await mirrorWith(context, goal, [change.commit]);
  return whole(await mirror.diff(change.base, change.commit, { maxBytes }), goal);
}

export async function previewRestore(
  context: Context,
  goal: GoalState,
  request: Restore,
): Promise<{ round: number; diff: string }> {
  const { round } = request;
  const target = landedRound(goal, round);
  if (!target)
    throw new Fault(
      'conflict',
      `${round ? `Round ${round} did not land` : 'No round has landed'}, so there is nothing to undo.`,
    );

  const mirror = await mirrorWith(context, goal, [goal.head]);
  const result = await mirror.revert({ commit: target.commit, onto: goal.head, paths: request.paths });
  if (result.kind === 'conflict') {
    const files = result.paths.join(', ');
    throw new Fault(
      'conflict',
      `Later work changed the same lines of ${files}. Restore that first, or name only other files.`,
    );
  }
  const diff = whole(await mirror.diff(goal.head, result.tree, { maxBytes }), goal);
  if (!diff) throw new Fault('conflict', `Undoing that part of round ${target.round} would change nothing.`);
  return { round: target.round, diff };
}
