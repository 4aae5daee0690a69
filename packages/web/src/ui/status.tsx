import type { Goal, Phase, Status, StopReason } from '@pawl/proto';
import {
  Ban,
  Circle,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleX,
  Eye,
  FlaskConical,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Scale,
} from 'lucide-react';

export interface Look {
  label: string;
  icon: LucideIcon;
  tone: 'grey' | 'blue' | 'amber' | 'purple' | 'red' | 'green';
  motion?: 'spin' | 'pulse';
}

export const LOOKS = {
  queued: { label: 'Queued', icon: CircleDashed, tone: 'grey' },
  running: { label: 'Running', icon: LoaderCircle, tone: 'blue', motion: 'spin' },
  paused: { label: 'Paused', icon: CirclePause, tone: 'grey' },
  blocked: { label: 'Blocked', icon: CircleAlert, tone: 'red' },
  needs_review: { label: 'Needs review', icon: Eye, tone: 'red' },
  completed: { label: 'Completed', icon: CircleCheck, tone: 'green' },
  cancelled: { label: 'Cancelled', icon: Ban, tone: 'grey' },

  preparing: { label: 'Preparing', icon: CircleDashed, tone: 'blue', motion: 'spin' },
  working: { label: 'Working', icon: LoaderCircle, tone: 'blue', motion: 'spin' },
  checking: { label: 'Checking', icon: FlaskConical, tone: 'amber', motion: 'pulse' },
  judging: { label: 'Judging', icon: Scale, tone: 'purple', motion: 'pulse' },
  waiting: { label: 'Waiting', icon: Hourglass, tone: 'grey' },

  todo: { label: 'To do', icon: Circle, tone: 'grey' },
  done: { label: 'Done', icon: CircleCheck, tone: 'green' },
  passed: { label: 'Passed', icon: CircleCheck, tone: 'green' },
  failed: { label: 'Failed', icon: CircleX, tone: 'red' },
} satisfies Record<Status | Phase | 'todo' | 'done' | 'passed' | 'failed', Look>;

export const lookOf = ({ status, phase }: Goal): Look => LOOKS[phase ?? status];

const STOPS: Record<StopReason, string> = {
  met: 'The goal is met',
  max_rounds: 'Out of rounds',
  timeout: 'Out of time',
  call_budget: 'Out of model calls',
  token_budget: 'Out of tokens',
  cost_budget: 'Cost limit reached',
  ceiling: 'Monthly ceiling reached',
  usage_unknown: 'Usage cannot be measured',
  stalled: 'No progress',
  needs_input: 'Waiting for your answer',
  impossible: 'Judged impossible',
  model_unreachable: 'The model cannot be reached',
  cancelled: 'Cancelled',
  error: 'Stopped by an error',
};

const REVIEWS: Record<NonNullable<Goal['review']>, string> = {
  plan: 'Review the plan',
  host: 'Allow a host?',
  tests: 'Review changes to tests',
  files: 'Review held files',
  result: 'Review the result',
};

/** Why a goal is not running, in a few words. */
export function headlineOf(goal: Goal): string {
  if (goal.review && (goal.status === 'needs_review' || goal.review === 'host')) return REVIEWS[goal.review];
  return (goal.stopReason && STOPS[goal.stopReason]) ?? lookOf(goal).label;
}

/** `named` is for an icon with no words beside it that say the same. */
export function Mark({ look, named }: { look: Look; named?: boolean }) {
  const name = named && { role: 'img', 'aria-label': look.label };
  return <look.icon className="mark" data-tone={look.tone} data-motion={look.motion} {...name} />;
}

export const Badge = ({ look }: { look: Look }) => (
  <span className="badge" data-tone={look.tone}>
    <Mark look={look} />
    {look.label}
  </span>
);

export const TestCounts = ({ passed, failed }: NonNullable<Goal['tests']>) => (
  <span>
    {passed} passing{failed > 0 && ', '}
    {failed > 0 && <span data-tone="red">{failed} failing</span>}
  </span>
);
