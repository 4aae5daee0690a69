import type { Goal } from '@pawl/proto';
import { describeCost } from '@pawl/proto/cost';
import { memo, use } from 'react';
import { Link } from 'wouter';
import { NEEDS_A_PERSON } from '../data/goals.ts';
import { noteGoals } from '../data/live.ts';
import { MeContext } from '../data/session.ts';
import { duration, firstLine, money, plural, withoutCommand } from '../ui/format.ts';
import { originOf } from '../ui/origin.ts';
import { headlineOf, lookOf, Mark } from '../ui/status.tsx';
import { Ago } from '../ui/text.tsx';

export const GoalRow = memo(({ goal, showsWorkspace }: { goal: Goal; showsWorkspace: boolean }) => {
  const { team } = use(MeContext);
  const { status, rounds, allowance, usage } = goal;
  const look = lookOf(goal);
  return (
    <Link className="goal-row" href={`/goals/${goal.id}`} onClick={() => noteGoals([goal])}>
      <Mark look={look} />
      <span className="goal-name">
        <b className="clip">{goal.title}</b>
        {showsWorkspace && <span className="tag clip">{goal.workspace}</span>}
        {team && <span className="muted clip owner">{goal.owner}</span>}
        {!['web', 'cli'].includes(goal.origin.channel) && (
          <span className="muted clip owner">{originOf(goal.origin)}</span>
        )}
      </span>
      <span className="goal-facts">
        <span data-tone={look.tone}>{look.label}</span>
        <span>
          {status === 'running' ? `${rounds} of ${plural(allowance.maxRounds, 'round')}` : plural(rounds, 'round')}
        </span>
        <span>{describeCost(usage, money, 'cost unknown')}</span>
        <span title="Time at work">{duration(usage.activeSeconds)}</span>
        <Ago at={goal.updatedAt} />
      </span>
      {NEEDS_A_PERSON.includes(status) ? (
        <Why headline={headlineOf(goal)} detail={goal.detail ?? ''} />
      ) : (
        goal.undelivered && <Why headline="Waiting to land" detail={goal.undelivered} />
      )}
    </Link>
  );
});

const Why = ({ headline, detail }: { headline: string; detail: string }) => (
  <span className="goal-why clip">
    <b>{headline}</b> {firstLine(withoutCommand(detail)).replaceAll('`', '')}
  </span>
);
