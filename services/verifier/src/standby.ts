import type { Change } from '@pawl/git';
import { type Job, mirrorWith, type StandbyPlan } from '@pawl/jobs';
import { checkOut } from '@pawl/tree';

/** While the actor's model thinks, the round's base is checked out. Verifying then writes only the files that changed. */
export const NEXT_VERIFICATION: StandbyPlan = {
  role: 'verifier',
  for: 'verify',
  after: ['baseline', 'verify'],
  roundOf: ({ job, calling, round }) => (job === 'act' && calling ? round : undefined),
  furnish: async (context, goal, sandbox) => checkOut(sandbox, await mirrorWith(context, goal, [goal.head]), goal.head),
};

/** Attributes decide the bytes of files that did not change, such as their line endings. */
export function discardIfUnfit(job: Job, changes: Change[]): void {
  if (changes.some(({ path }) => path.endsWith('.gitattributes'))) job.takeSpare()?.lifetime.abort();
}
