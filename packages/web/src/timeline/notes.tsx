/** What happened to a goal outside the course of a round. */
import type { EventType, GoalEvent } from '@pawl/proto';
import {
  Check,
  GitCommitHorizontal,
  GitPullRequest,
  Info,
  MessageSquare,
  Pencil,
  Play,
  ShieldCheck,
  X,
} from 'lucide-react';
import { firstLine, plural, withoutCommand } from '../ui/format.ts';
import { LOOKS, type Look, Mark } from '../ui/status.tsx';
import { Ago, Prose } from '../ui/text.tsx';

type Told = Look & { body?: string };

const told = (icon: Look['icon'], label: string, body?: string): Told => ({ icon, label, tone: 'grey', body });

const TELLERS = {
  'goal.paused': ({ by }) => ({ ...LOOKS.paused, label: `Paused by ${by}` }),
  'goal.resumed': ({ by }) => told(Play, `Resumed by ${by}`),
  'goal.blocked': ({ data }) => ({ ...LOOKS.blocked, label: `Blocked: ${firstLine(withoutCommand(data.detail))}` }),
  'goal.needs_review': () => ({ ...LOOKS.needs_review, label: 'Asked for review' }),
  'goal.completed': () => LOOKS.completed,
  'goal.cancelled': ({ by }) => ({ ...LOOKS.cancelled, label: `Cancelled by ${by}` }),
  'goal.notice': ({ data }) => told(Info, 'Notice', data.text),
  'pull_request.opened': ({ data }) => told(GitPullRequest, `Opened pull request #${data.number}`),
  'goal.edited': ({ by, data }) => told(Pencil, `Edited by ${by}: ${data.fields.join(', ')}`),
  'message.received': ({ by, data }) =>
    told(MessageSquare, `Message from ${by}`, [data.text, ...data.attachments].join('\n')),
  'review.accepted': ({ by, data }) => told(Check, `Accepted by ${by}: ${data.what}`),
  'review.rejected': ({ by }) => told(X, `Rejected by ${by}`),
  'criterion.corrected': ({ data }) => told(Pencil, `The judge corrected criterion ${data.criterion.id}`, data.reason),
  'round.landed': ({ data }) =>
    told(GitCommitHorizontal, `Landed ${data.commit.slice(0, 7)} in ${data.where}: ${data.subject}`),
  'audit.finished': ({ data: { skipped, findings } }) =>
    told(
      ShieldCheck,
      `Dependency audit: ${skipped ?? plural(findings.length, 'finding')}`,
      findings.map((each) => `${each.package} (${each.severity}): ${each.title}`).join('\n'),
    ),
} satisfies { [Type in EventType]?: (event: GoalEvent<Type>) => Told };

type NotedType = keyof typeof TELLERS;
export type NotedEvent = GoalEvent<NotedType>;
export const NOTED = Object.keys(TELLERS) as NotedType[];

function tell<Type extends NotedType>(event: GoalEvent<Type>): Told {
  const tellers: { [Each in NotedType]: (event: GoalEvent<Each>) => Told } = TELLERS;
  return tellers[event.type](event);
}

export function TimelineNote({ event }: { event: NotedEvent }) {
  const { body, ...look } = tell(event);
  return (
    <li className="event">
      <Mark look={look} />
      <span>{look.label}</span>
      <Ago at={event.at} />
      {body && <Prose text={body} />}
    </li>
  );
}
