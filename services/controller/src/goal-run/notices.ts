/** The parts of a goal's timeline that `kubectl describe` shows. */
import { clip, type GoalEvent, STOP_EVENTS } from '@pawl/proto';
import type { Notice } from './cluster.ts';

export const MESSAGE_CHARS = 900;

export const NOTICED = [
  'round.started',
  'round.landed',
  'round.rolled_back',
  'round.unchanged',
  'goal.edited',
  'goal.resumed',
  ...STOP_EVENTS,
] as const;

export type Noticed = GoalEvent<(typeof NOTICED)[number]>;

/** `round.rolled_back` becomes `RoundRolledBack`, which is how Kubernetes spells a reason. */
export const asReason = (name: string): string => name.replace(/(?:^|[._])(.)/g, (_, letter) => letter.toUpperCase());

function describe({ type, data, round, by }: Noticed): string {
  switch (type) {
    case 'round.started':
      return `Round ${round} started.`;
    case 'round.landed':
      return `Round ${round} landed on ${data.where} as ${data.commit.slice(0, 8)}: ${data.subject}`;
    case 'round.rolled_back':
      return `Round ${round} did not land. ${data.reasons.join(' ')}`;
    case 'round.unchanged':
      return `Round ${round} changed nothing.`;
    case 'goal.edited':
      return `Edited by ${by}: ${data.fields.join(', ')}.`;
    case 'goal.resumed':
      return `Resumed by ${by}.`;
    default:
      return data.detail;
  }
}

export function noticeOf(event: Noticed): Notice {
  return {
    name: String(event.seq),
    type: ['round.rolled_back', 'goal.blocked', 'goal.needs_review'].includes(event.type) ? 'Warning' : 'Normal',
    reason: asReason(event.type),
    message: clip(describe(event), MESSAGE_CHARS),
    at: new Date(event.at),
  };
}
