/**
 * An agent cannot give a person's acceptance. No tool accepts, or changes a goal's criteria or settings.
 * These close the ways round that.
 */
import { Fault, type Goal } from '@pawl/proto';

const refusal = (why: string) => new Fault('forbidden', `${why} Only a person can decide that. Tell the user.`);

/** Held files alone do not stop a goal, so one that has them may be paused for another reason. */
export function refuseToPassReview({ review, status }: Goal): void {
  if (review && (review !== 'files' || status === 'needs_review')) throw refusal(`The ${review} must be reviewed.`);
}

/** A new objective drops the criteria that were drafted from the old one, and withdraws a result from review. */
export function refuseToDropApproval(goal: Goal): void {
  refuseToPassReview(goal);
  if (goal.criteria.some(({ source, condition }) => source === 'drafted' && condition.kind === 'human')) {
    throw refusal("The objective asks for a person's approval, which a new objective would drop.");
  }
  if (goal.rounds === 0 && goal.origin.channel !== 'mcp') {
    throw refusal("The objective may ask for a person's approval, and has not been read yet.");
  }
}

/** The actor and the judge take a message for the user's own words, unless it says otherwise. */
export const asAnAgent = (message: string): string =>
  `From an AI agent that the user works with. It cannot approve anything for a person.\n${message}`;
