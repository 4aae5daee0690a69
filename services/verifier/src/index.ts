import { hash } from 'node:crypto';
import {
  announceWait,
  type Context,
  commitMessage,
  type Job,
  loadHiddenChecks,
  loadVerification,
  mirrorWith,
  openSandbox,
  repeat,
  type Service,
  saveCommit,
  saveVerification,
  startWorker,
} from '@pawl/jobs';
import { checkingTerms, needsFinalProof, type Report, stepOf } from '@pawl/rules';
import { auditDependencies } from './audit.ts';
import type { Bench } from './bench.ts';
import { sharedBaselines } from './shared-baseline.ts';
import { NEXT_VERIFICATION } from './standby.ts';
import { confirmInstall, recordBaseline, verifyRound } from './verify.ts';

const COLLECT_MS = 60_000;

export async function startVerifier(context: Context): Promise<Service> {
  const worker = await startWorker(context, 'verifier', { baseline, verify }, NEXT_VERIFICATION);
  const stopCollecting = repeat(context.log, 'caches not collected', COLLECT_MS, () => collectCaches(context));
  return {
    stop() {
      stopCollecting();
      return worker.stop();
    },
  };
}

/** A goal's clean-up reaches only the controller's disk. */
async function collectCaches({ caches, store }: Pick<Context, 'caches' | 'store'>): Promise<void> {
  for (const id of caches.goals()) {
    const stored = await store.goals.get(id);
    if (!stored || stored.state.step.kind === 'ended') await caches.remove(id);
  }
}

async function baseline(job: Job): Promise<Report> {
  const { goal, context } = job;
  const [bench, shared] = await Promise.all([benchFor(job, [goal.head]), sharedBaselines(job)]);
  const verification = await recordBaseline(bench, goal.head, shared);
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
  const { goal, context } = job;
  const { base, commit, origin } = stepOf(goal, 'verify').candidate;
  const bench = await benchFor(job, [base, commit]);
  const isFinalProof = base === commit && commit === goal.head && needsFinalProof(goal);
  const earlier = isFinalProof ? await loadVerification(context, goal.id, commit) : undefined;
  const approach = {
    // A person may complete the goal straight after an errand.
    afresh: goal.errand !== null,
    // A revert lands even if it is worse than its base, so it needs every result.
    quickTest: origin === 'revert' ? undefined : goal.settings.quickTest,
  };
  const confirmed = earlier && (await confirmInstall(bench, earlier));
  const verification = confirmed ?? (await verifyRound(bench, { base, commit }, approach));
  await saveVerification(context, goal.id, verification);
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
    announceWait: () => announceWait(job),
    cache: context.caches.of(goal.id),
    load: (name) => context.store.blobs.get(goal.id, `${folder}/${name}`),
    save: (name, data) => context.store.blobs.put(goal.id, `${folder}/${name}`, data),
    report: (check) => job.report({ type: 'checked', check }),
  };
}
