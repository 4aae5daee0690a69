import { hash } from 'node:crypto';
import {
  type Context,
  commitMessage,
  type Job,
  loadHiddenChecks,
  mirrorWith,
  openSandbox,
  type Service,
  saveCommit,
  saveVerification,
  startWorker,
} from '@pawl/jobs';
import { checkingTerms, type Report, stepOf } from '@pawl/rules';
import { auditDependencies } from './audit.ts';
import type { Bench } from './bench.ts';
import { discardIfUnfit, NEXT_VERIFICATION } from './standby.ts';
import { recordBaseline, verifyRound } from './verify.ts';

export const startVerifier = (context: Context): Promise<Service> =>
  startWorker(context, 'verifier', { baseline, verify }, NEXT_VERIFICATION);

async function baseline(job: Job): Promise<Report> {
  const { goal, context } = job;
  const bench = await benchFor(job, [goal.head]);
  const verification = await recordBaseline(bench, goal.head);
  await saveVerification(context, goal.id, verification);

  // Nothing may be edited before the plan is approved.
  const mode = goal.planFirst && goal.settings.audit === 'fix' ? 'report' : goal.settings.audit;
  const audit = mode === 'off' || verification.cannotRun ? null : await auditDependencies(bench, goal.head, mode);
  const findings = audit?.report.findings.map((finding) => `- ${finding.package} (${finding.severity})`) ?? [];
  const body = `${audit?.report.tool} reported:\n${[...new Set(findings)].join('\n')}`;
  const message = commitMessage({ ...goal, round: 1 }, 'Update vulnerable dependencies', body);
  const fix = audit?.tree ? await saveCommit(job, bench.mirror, { tree: audit.tree, base: goal.head, message }) : null;
  return { type: 'baselined', verification, audit: audit?.report ?? null, fix };
}

async function verify(job: Job): Promise<Report> {
  const { base, commit } = stepOf(job.goal, 'verify').candidate;
  const bench = await benchFor(job, [base, commit]);
  discardIfUnfit(job, await bench.mirror.changes(base, commit));
  const verification = await verifyRound(bench, { base, commit });
  await saveVerification(job.context, job.goal.id, verification);
  return { type: 'verified', verification };
}

async function benchFor(job: Job, commits: string[]): Promise<Bench> {
  const { goal, context } = job;
  const [mirror, hiddenChecks] = await Promise.all([
    mirrorWith(context, goal, commits),
    loadHiddenChecks(context, goal.id),
  ]);
  // Results can be compared only under the same terms, so an edit to those starts a new set of records.
  const folder = `verifier/${hash('sha1', checkingTerms(goal.settings))}`;
  return {
    mirror,
    hiddenChecks,
    start: goal.start.commit,
    settings: goal.settings,
    criteria: goal.criteria,
    openSandbox: () => openSandbox(job, 'verifier'),
    load: (name) => context.store.blobs.get(goal.id, `${folder}/${name}`),
    save: (name, data) => context.store.blobs.put(goal.id, `${folder}/${name}`, data),
    report: (check) => job.report({ type: 'checked', check }),
  };
}
