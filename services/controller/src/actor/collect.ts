import { type Mirror, sensitiveChanges } from '@pawl/git';
import { commitMessage, type Job, saveCommit } from '@pawl/jobs';
import { clip, type HeldFile, headline } from '@pawl/proto';
import type { Report } from '@pawl/rules';
import type { Sandbox } from '@pawl/sandbox';
import { capture } from '@pawl/tree';

const SUBJECT_CHARS = 72;
const SUMMARY_CHARS = 4000;

/** Turns the sandbox's working tree into the round's one commit, less whatever must wait for a person. */
export async function collectWork(
  job: Job,
  sandbox: Sandbox,
  mirror: Mirror,
  round: { base: string; summary: string },
): Promise<Report> {
  const { base } = round;
  const summary = clip(round.summary.replace(/[^\P{Cc}\n\t]/gu, '').trim(), SUMMARY_CHARS);
  const captured = job.goal.planFirst ? ({ kind: 'unchanged' } as const) : await capture(sandbox, mirror, base);
  if (captured.kind === 'refused') return { type: 'unusable', reason: captured.reason };
  if (captured.kind === 'unchanged') return { type: 'acted', acted: { change: null, held: [], summary } };

  let { tree } = captured;
  let held: HeldFile[] = [];
  const [changes, sensitive] = await Promise.all([mirror.changes(base, tree), sensitiveChanges(mirror, base, tree)]);
  if (sensitive.length > 0) {
    const { commit } = await saveCommit(job, mirror, { tree, base, message: 'Held for review' });
    held = sensitive.map((file) => ({ ...file, commit, base }));
    tree = await mirror.graft({ base: tree, from: base, paths: held.map(({ path }) => path) });
  }

  const paths = changes.map(({ path }) => path).filter((path) => !held.some((file) => file.path === path));
  if (paths.length === 0) return { type: 'acted', acted: { change: null, held, summary } };
  const { subject, body } = describeChange(summary, job.goal.title, paths);
  const change = await saveCommit(job, mirror, { tree, base, message: commitMessage(job.goal, subject, body) });
  return { type: 'acted', acted: { change, held, summary } };
}

/** The actor's first line is the subject, unless it says nothing about the change, as "Done." does not. */
export function describeChange(summary: string, title: string, paths: string[]): { subject: string; body: string } {
  const subject = headline(summary, SUBJECT_CHARS);
  if (subject.length < 7 || /^(all |i am |i'm )?(done|finished|complete|end of)\b.{0,20}$/i.test(subject)) {
    const files = paths.length > 3 ? `${paths.length} files` : paths.join(', ');
    return { subject: headline(`${title}: update ${files}`, SUBJECT_CHARS), body: '' };
  }
  return { subject, body: subject.endsWith('…') ? summary : summary.split('\n').slice(1).join('\n').trim() };
}
