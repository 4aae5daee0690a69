/** What each of a person's requests does to a goal. */
import { type Draft, isFinal, landedRound, newCandidate, noChange, type Refusal } from './draft.ts';
import { BUSY, startErrand } from './errand.ts';
import type { Request } from './input.ts';
import { accept, reject, requestChanges } from './review.ts';
import { cancel, edit, pause, resume, say } from './steer.ts';

export function onRequest(draft: Draft, request: Request): Refusal {
  const { goal } = draft;
  switch (request.type) {
    case 'land':
      if (!goal.undelivered) return 'No round is waiting to land.';
      return startErrand(draft, { kind: 'land', candidate: newCandidate('waiting', noChange(goal.head, goal.title)) });
    case 'recheck':
      return startErrand(draft, { kind: 'verify', candidate: newCandidate('recheck', noChange(goal.head)) });
    case 'restore':
      return restore(draft, request.round, request.paths);
  }

  // Asking twice is harmless, so that a client can safely retry.
  if (request.type === 'cancel' && goal.status === 'cancelled') return undefined;
  if (isFinal(goal.status)) {
    return `The goal is ${goal.status}, which is final. To build on it, run \`pawl run --from ${goal.id} "…"\`.`;
  }
  switch (request.type) {
    case 'pause':
      return pause(draft, `Paused by ${draft.by}.`);
    case 'cancel':
      return cancel(draft);
    case 'say':
      return say(draft, request.text, request.attachments);
    case 'request_changes':
      return requestChanges(draft, request.text, request.remarks);
  }

  if (goal.errand) return BUSY;
  switch (request.type) {
    case 'resume':
      return resume(draft, request.budget, request.models);
    case 'edit':
      return edit(draft, request.edit);
    case 'accept':
      return accept(draft, request.exceptHosts);
    case 'reject':
      return reject(draft, request.reason);
  }
}

function restore(draft: Draft, round: number, paths?: string[]): Refusal {
  const { goal } = draft;
  const target = landedRound(goal, round);
  if (!target) return `Round ${round} did not land, so there is nothing to undo.`;
  const subject = paths ? `Revert ${paths.join(', ')} of "${target.subject}"` : `Revert "${target.subject}"`;
  const candidate = newCandidate('revert', noChange(goal.head, subject), { summary: `Asked for by ${draft.by}.` });
  return startErrand(draft, { kind: 'compose', candidate, recipe: { kind: 'revert', commit: target.commit, paths } });
}
