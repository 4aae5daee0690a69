/** Makes the commits that no actor wrote. Each is then verified like any other. */
import type { Merge, Mirror } from '@pawl/git';
import { commitMessage, type Job, mirrorWith, saveCommit } from '@pawl/jobs';
import { type GoalState, headline, type StepOf } from '@pawl/proto';
import { type Report, stepOf } from '@pawl/rules';

export async function compose(job: Job): Promise<Report> {
  const { goal, context } = job;
  const step = stepOf(goal, 'compose');
  const { candidate, recipe } = step;
  const mirror = await mirrorWith(context, goal, [goal.head, candidate.commit, ...sourcesOf(step)]);

  const result = await treeFor(mirror, goal, step);
  if (result.kind === 'conflict') return { type: 'unusable', reason: conflictAdvice(goal, step, result.paths) };
  const parents = recipe.kind === 'merge' ? { base: recipe.tip, merging: goal.head } : { base: goal.head };
  if (recipe.kind !== 'merge' && result.tree === (await mirror.treeOf(goal.head))) {
    return { type: 'unusable', reason: `"${candidate.subject}" would change nothing: the project already has it.` };
  }

  const subject = recipe.kind === 'merge' ? `Merge ${goal.branch}: ${goal.title}` : candidate.subject;
  const body = candidate.summary.startsWith(subject)
    ? candidate.summary.split('\n').slice(1).join('\n')
    : candidate.summary;
  const message = commitMessage(goal, headline(subject, 200), body.trim());
  return { type: 'composed', change: await saveCommit(job, mirror, { tree: result.tree, ...parents, message }) };
}

function sourcesOf({ recipe }: StepOf<'compose'>): string[] {
  if (recipe.kind === 'graft') return recipe.files.map(({ commit }) => commit);
  return recipe.kind === 'merge' ? [recipe.tip] : [];
}

async function treeFor(mirror: Mirror, { head }: GoalState, { recipe, candidate }: StepOf<'compose'>): Promise<Merge> {
  switch (recipe.kind) {
    case 'replay':
      return mirror.merge(head, candidate.commit);
    case 'merge':
      return mirror.merge(recipe.tip, head);
    case 'revert':
      return mirror.revert({ commit: recipe.commit, onto: head, paths: recipe.paths });
    case 'graft': {
      let tree = head;
      for (const { commit, base, path } of recipe.files) {
        const since = await mirror.changes(base, head);
        if (since.some((change) => change.path === path)) return { kind: 'conflict', paths: [path] };
        tree = await mirror.graft({ base: tree, from: commit, paths: [path] });
      }
      return { kind: 'merged', tree };
    }
  }
}

function conflictAdvice(goal: GoalState, { recipe, candidate }: StepOf<'compose'>, paths: string[]): string {
  const files = paths.join(', ');
  if (recipe.kind === 'revert') return `Later work changed the same lines of ${files}, so it cannot be undone cleanly.`;
  if (recipe.kind === 'graft') return `${files} has changed since it was held. Reject it, and the actor will redo it.`;
  if (recipe.kind === 'merge' || candidate.origin !== 'actor') {
    return `The goal's work conflicts with ${goal.start.branch} in ${files}. Resolve it with \`git merge ${goal.branch}\`.`;
  }
  return `The branch moved while you worked, and your changes conflict with it in ${files}. /workspace now has the new commits. Make your change again on top of them.`;
}
