import type { Goal } from '@pawl/proto';
import { nameOf, type Round } from '../timeline/rounds.ts';
import { TestCounts } from '../ui/status.tsx';
import { Section } from './section.tsx';

const BARS = 40;

/** A round that was rolled back left the tests as they were, so it repeats the bar before it, faintly. */
function barsOf(rounds: Round[]) {
  let standing: Goal['tests'] | undefined;
  return rounds.flatMap((round) => {
    const isUndone = round.outcome === 'rolled_back';
    if (!isUndone) standing = round.verification?.tests ?? (round.outcome && standing);
    if (!standing) return [];
    const { passed, failed } = standing;
    const label = `${nameOf(round)}: ${isUndone ? 'rolled back' : `${passed} passing, ${failed} failing`}`;
    return [{ number: round.number, passed, failed, isUndone, label }];
  });
}

export function TestsChart({ goal, rounds }: { goal: Goal; rounds: Round[] }) {
  const bars = barsOf(rounds).slice(-BARS);
  const tallest = Math.max(1, ...bars.map(({ passed, failed }) => passed + failed));
  const height = (count: number) => (count > 0 ? `max(2px, ${(100 * count) / tallest}%)` : 0);
  const labelEvery = Math.ceil(bars.length / 8);
  return (
    <Section title="Tests" summary={goal.tests ? <TestCounts {...goal.tests} /> : 'None counted'}>
      {bars.length > 0 && (
        <div className="chart" role="img" aria-label={bars.map(({ label }) => label).join('. ')}>
          {bars.map(({ number, passed, failed, isUndone, label }, index) => (
            <div key={number} title={label} data-undone={isUndone}>
              <i className="failing" style={{ height: height(failed) }} />
              <i className="passing" style={{ height: height(passed) }} />
              {index % labelEvery === 0 && <small>{number || 'Start'}</small>}
            </div>
          ))}
        </div>
      )}
    </Section>
  );
}
