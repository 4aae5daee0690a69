import {
  type Context,
  type Job,
  loadHiddenChecks,
  mirrorWith,
  openSandbox,
  type Service,
  saveVerification,
  startWorker,
} from '@pawl/jobs';
import { type Report, stepOf } from '@pawl/rules';
import type { Bench } from './bench.ts';
import { recordBaseline, verifyRound } from './verify.ts';

export const startVerifier = (context: Context): Promise<Service> =>
  startWorker(context, 'verifier', { baseline, verify });

async function baseline(job: Job): Promise<Report> {
  const { goal, context } = job;
  const bench = await benchFor(job, [goal.head]);
  const verification = await recordBaseline(bench, goal.head);
  await saveVerification(context, goal.id, verification);
  return { type: 'baselined', verification, audit: null, fix: null };
}

async function verify(job: Job): Promise<Report> {
  const { base, commit } = stepOf(job.goal, 'verify').candidate;
  const verification = await verifyRound(await benchFor(job, [base, commit]), { base, commit });
  await saveVerification(job.context, job.goal.id, verification);
  return { type: 'verified', verification };
}

async function benchFor(job: Job, commits: string[]): Promise<Bench> {
  const { goal, context } = job;
  const [mirror, hiddenChecks] = await Promise.all([
    mirrorWith(context, goal, commits),
    loadHiddenChecks(context, goal.id),
  ]);
  return {
    mirror,
    hiddenChecks,
    start: goal.start.commit,
    settings: goal.settings,
    criteria: goal.criteria,
    openSandbox: () => openSandbox(job, 'verifier'),
    load: (name) => context.store.blobs.get(goal.id, `verifier/${name}`),
    save: (name, data) => context.store.blobs.put(goal.id, `verifier/${name}`, data),
    report: (check) => job.report({ type: 'checked', check }),
  };
}
