import type { EventType, GoalEvent, ReplyPart, Verification } from '@pawl/proto';
import { clip, count, dotted, duration, prose, shortCommit, testCounts } from './format.ts';
import { bold, cyan, dim, green, mark, red, yellow } from './style.ts';
import { indent, inertData, oneLine } from './text.ts';

type Views = { [Type in EventType]?: (event: GoalEvent<Type>) => string | undefined };

const BRIEF_COLUMNS = 200;
const STEP_COLUMNS = 100;
const BRIEF_REASONS = 3;

const round = (sign: string, number: number, text: string): string => `${sign} ${bold(`Round ${number}`)}  ${text}`;
const aside = (text: string): string => dim(prose(text, 2));

function summaryOf({ tests, checks }: Verification): string {
  const failed = checks.filter(({ passed, kind }) => !passed && !(tests && kind === 'test'));
  const others = failed.length > 0 && `failing: ${failed.map(({ name }) => clip(name, 40)).join(', ')}`;
  return dotted(tests && testCounts(tests), others) || (checks.length > 0 ? 'checks pass' : 'no checks yet');
}

/** What someone who follows a goal sees: a short line or two for each round. */
const milestones: Views = {
  'baseline.recorded': ({ data }) => `${dim('○')} ${bold('Start')}    ${summaryOf(data)}`,
  'round.unchanged': (event) => round(dim('○'), event.round, 'changed nothing'),
  'round.rolled_back': ({ round: number, data: { reasons } }) =>
    [
      round(mark(false), number, red('rolled back')),
      ...reasons.slice(0, BRIEF_REASONS).map((reason) => aside(clip(reason.split('\n', 1).join(''), BRIEF_COLUMNS))),
      ...(reasons.length > BRIEF_REASONS ? [aside(`and ${reasons.length - BRIEF_REASONS} more`)] : []),
    ].join('\n'),
  'round.landed': ({ round: number, data: { commit, subject, where, obstacle } }) =>
    [
      round(mark(true), number, `${green(`landed in ${where}`)}  ${dim(shortCommit(commit))} ${oneLine(subject)}`),
      ...(obstacle ? [yellow(prose(obstacle, 2))] : []),
    ].join('\n'),
  'round.held': ({ data }) =>
    data.files.map(({ path, reason }) => yellow(prose(`Held for your review: ${path} (${reason})`, 2))).join('\n'),
  'sandbox.setting_up': ({ data }) => aside(`Setting up the actor's sandbox: ${clip(data.command, BRIEF_COLUMNS)}`),
  'branch.moved': () => aside('The branch has moved, so the combined tree is being checked.'),
  'audit.finished': ({ data: { tool, skipped, findings } }) =>
    findings.length > 0
      ? `${yellow('!')} ${tool}: ${count(findings.length, 'finding')}`
      : skipped
        ? undefined
        : aside(`${tool}: no findings`),
  'criterion.corrected': ({ data }) =>
    aside(`The judge corrected criterion ${data.criterion.id}: ${clip(data.reason, BRIEF_COLUMNS)}`),
  'judge.verdict': ({ data }) =>
    data.decision === 'continue' ? aside(`Judge: ${clip(data.reason, BRIEF_COLUMNS)}`) : undefined,
  'model.failed': ({ data: { message, retryInMs } }) =>
    retryInMs === null
      ? undefined
      : `${yellow('!')} ${clip(message, BRIEF_COLUMNS)} ${dim(`Trying again in ${duration(retryInMs / 1000)}.`)}`,
  'pull_request.opened': ({ data }) => `Opened the pull request ${data.url}`,
  'goal.notice': ({ data }) => `${yellow('!')} ${data.text}`,
};

const block = (heading: string, body: string): string => (body.trim() ? `${heading}\n${indent(body, 2)}` : heading);

function partOf(part: ReplyPart): string {
  if (part.type === 'tool-call') return `${cyan(part.name)} ${part.input}`;
  return part.type === 'reasoning' ? dim(part.text) : part.text;
}

const stopped = ({ type, data }: { type: string; data: { detail: string } }): string =>
  block(bold(type.replace('goal.', 'Goal ').replace('_', ' ')), data.detail);

/** The whole story, for `pawl logs --full`. An event that has no entry here is told as a milestone, or else by its type. */
const transcript: Views = {
  'goal.created': ({ data }) => block(bold('Goal created'), data.objective),
  'goal.started': () => bold('Goal started'),
  'goal.prepared': ({ data: { start } }) =>
    `Starting from ${start.uncommitted ? 'uncommitted work' : (start.branch ?? 'commit')} ${dim(shortCommit(start.commit))}`,
  'goal.resumed': () => bold('Goal resumed'),
  'goal.edited': ({ by, data }) => `${by} changed the ${data.fields.join(', ')}`,
  'message.received': ({ by, data }) => block(`Message from ${by}`, [data.text, ...data.attachments].join('\n')),
  'review.accepted': ({ by, data }) => `${by} accepted ${data.what}`,
  'review.rejected': ({ by, data }) => block(`Rejected by ${by}`, data.reason),
  'plan.updated': ({ data }) =>
    block(`Plan, horizon ${data.horizon}`, data.checklist.map(({ status, text }) => `[${status}] ${text}`).join('\n')),
  'audit.finished': ({ data: { tool, skipped, findings } }) =>
    block(
      `Audit with ${tool}`,
      skipped ?? findings.map((found) => `${found.package} (${found.severity}): ${found.title}`).join('\n'),
    ),
  'sandbox.removed': () => dim('Sandbox removed'),
  'goal.paused': stopped,
  'goal.blocked': stopped,
  'goal.needs_review': stopped,
  'goal.completed': stopped,
  'goal.cancelled': stopped,
  'round.started': (event) => bold(`Round ${event.round}`),
  'model.prompted': ({ data }) => block(`Prompt to the ${data.role}`, dim(data.text)),
  'model.reserved': () => undefined,
  'model.replied': ({ data }) => block(data.role === 'judge' ? 'Judge' : 'Actor', data.parts.map(partOf).join('\n')),
  'model.failed': ({ data }) => `${mark(false)} ${data.message}`,
  'tool.finished': ({ data }) => block(`${mark(!data.isError)} ${data.name}`, dim(data.output.trimEnd())),
  'round.committed': ({ data }) =>
    block(`Committed ${count(data.files, 'file')} ${dim(shortCommit(data.commit))}`, data.message),
  'check.finished': ({ data }) =>
    block(
      `${mark(data.passed)} ${data.kind}: ${data.name} ${dim(duration(data.seconds))}`,
      data.passed ? '' : dim(data.output.trimEnd()),
    ),
  'round.verified': ({ data }) => block(`Checked: ${summaryOf(data)}`, data.unmet.join('\n')),
  'round.rolled_back': (event) =>
    block(round(mark(false), event.round, red('rolled back')), event.data.reasons.join('\n')),
  'judge.verdict': ({ data }) => block(`Verdict: ${data.decision}`, data.reason),
};

/** A call's first argument says most about it: the command, the path, the pattern. */
function gistOf(part: ReplyPart): string[] {
  if (part.type === 'tool-call') {
    const first = /^\s*\{\s*"\w+"\s*:\s*"((?:[^"\\]|\\.)*)/.exec(part.input.slice(0, 4 * STEP_COLUMNS))?.[1];
    return [
      `${cyan(part.name)} ${clip(first?.replace(/\\[nt]/g, ' ').replace(/\\(.)/g, '$1') ?? '', STEP_COLUMNS)}`.trimEnd(),
    ];
  }
  return part.type === 'text' && part.text.trim() ? [dim(clip(part.text, STEP_COLUMNS))] : [];
}

const silent = () => undefined;

/** A line or so for each step, for `pawl logs`. An event that has no entry here is told as in the transcript. */
const steps: Views = {
  'goal.created': ({ data }) => `${bold('Goal created')}  ${clip(data.objective, STEP_COLUMNS)}`,
  'plan.updated': ({ data: { horizon, checklist } }) =>
    checklist.length > 0
      ? `Plan, horizon ${horizon}: ${checklist.filter(({ status }) => status === 'done').length} of ${checklist.length} done`
      : undefined,
  'model.prompted': silent,
  // Before the first round, the judge's model only drafts the title and criteria, as JSON.
  'model.replied': ({ data, round }) =>
    (round > 0 ? data.parts : [])
      .flatMap(gistOf)
      .map((gist) => `${data.role === 'judge' ? 'Judge' : 'Actor'}: ${gist}`)
      .join('\n'),
  'tool.finished': ({ data: { name, output, isError } }) =>
    isError ? `${mark(false)} ${name} ${dim(clip(output.trim().split('\n').at(-1) ?? '', STEP_COLUMNS))}` : undefined,
  'check.finished': ({ data }) =>
    `${mark(data.passed)} ${data.kind}: ${clip(data.name, STEP_COLUMNS)} ${dim(duration(data.seconds))}`,
  'round.committed': ({ data }) => `Committed ${count(data.files, 'file')} ${dim(shortCommit(data.commit))}`,
  'round.verified': ({ data }) => `Checked: ${summaryOf(data)}`,
  'round.rolled_back': milestones['round.rolled_back'],
  'audit.finished': milestones['audit.finished'],
  'judge.verdict': ({ data }) => `Verdict: ${data.decision}  ${dim(clip(data.reason, BRIEF_COLUMNS))}`,
  'sandbox.removed': silent,
};

function view<Type extends EventType>(views: Views, event: GoalEvent<Type>): string | undefined {
  return views[event.type]?.(inertData(event));
}

export const milestone = (event: GoalEvent): string | undefined =>
  event.type in milestones ? view(milestones, event) : undefined;

/** A pruned conversation is told of where it began. */
const prunedTranscript: Views = {
  'model.prompted': ({ data }) => dim(`The ${data.role}'s transcript has been pruned.`),
};

function entryOf(event: GoalEvent, full: boolean): string | undefined {
  if (event.pruned) return view(prunedTranscript, event);
  const views = !full && event.type in steps ? steps : transcript;
  return event.type in views ? view(views, event) : (milestone(event) ?? dim(inertData(event.type)));
}

export function logEntry(event: GoalEvent, { full = false } = {}): string | undefined {
  const text = entryOf(event, full);
  const time = new Date(event.at).toTimeString().slice(0, 8);
  return text && `${dim(time)}  ${indent(text, 10).trimStart()}`;
}
