import type { Goal, GoalEvent } from '@pawl/proto';
import { useFeed } from '../data/feed.ts';
import { duration, sentence } from '../ui/format.ts';
import { LOOKS, Mark } from '../ui/status.tsx';
import { Note, Output, Pending, Prose } from '../ui/text.tsx';
import type { Round } from './rounds.ts';

export function Checks({ goal, round }: { goal: Goal; round: Round }) {
  const { events, error } = useFeed(goal, ['check.finished'], round.span);
  if (!events) return <Pending error={error} />;
  const checks = events.filter((event): event is GoalEvent<'check.finished'> => event.type === 'check.finished');
  const { tests, testChanges = [], unmet = [], cannotRun } = round.verification ?? {};

  return (
    <div className="stack">
      <Findings title="Why it was rolled back" lines={round.reasons} />
      <Findings title="The checks cannot start" lines={cannotRun ? [cannotRun] : []} />
      {checks.length === 0 && <Note>No check has run in this round.</Note>}
      <div className="card rows">
        {checks.map(({ seq, data: { kind, name, passed, seconds, output } }) => (
          <details key={seq} className="fold">
            <summary>
              <Mark named look={passed ? LOOKS.passed : LOOKS.failed} />
              <b>{sentence(kind)}</b>
              <span className="mono clip grow muted">{name}</span>
              <span className="muted">{duration(seconds)}</span>
            </summary>
            {kind === 'hidden' ? <Note>A hidden check's output is not kept.</Note> : <Output text={output} />}
          </details>
        ))}
      </div>
      <Findings title="Fixed" lines={tests?.fixed} />
      <Findings title="Added" lines={tests?.added.map(({ name }) => name)} />
      <Findings title="Flaky" lines={tests?.flaky} />
      <Findings title="Changed tests" lines={testChanges.map(({ test, reason }) => `${test}: ${reason}`)} />
      <Findings title="Held back for review" lines={round.held} />
      <Findings title="Still unmet" lines={unmet} />
    </div>
  );
}

export const Findings = ({ title, lines = [] }: { title: string; lines?: string[] }) =>
  lines.length > 0 && (
    <div className="findings">
      <h3>{title}</h3>
      <Prose text={lines.join('\n')} />
    </div>
  );
