import type { Verdict } from '@pawl/proto';
import { ArrowRight } from 'lucide-react';
import { Markdown } from '../ui/markdown.tsx';
import { Badge, LOOKS, type Look, Mark } from '../ui/status.tsx';
import { Findings } from './checks.tsx';

const DECISIONS: Record<Verdict['decision'], Look> = {
  continue: { label: 'Continue', icon: ArrowRight, tone: 'blue' },
  done: LOOKS.done,
  blocked: LOOKS.blocked,
};

export function VerdictPanel({ verdict }: { verdict: Verdict }) {
  const { decision, refuse, reason, question, horizon, approveTests = [], readings = [] } = verdict;
  return (
    <div className="stack">
      <div>
        <Badge look={refuse ? { ...LOOKS.failed, label: 'Refused the round' } : DECISIONS[decision]} />
      </div>
      <Markdown text={reason} />
      <Findings title="Question" lines={question ? [question] : []} />
      <Findings title="Next horizon" lines={horizon ? [horizon] : []} />
      <Findings title="Approved changes to tests" lines={approveTests} />
      {readings.length > 0 && (
        <ul className="items">
          {readings.map(({ criterion, met, evidence }) => (
            <li key={criterion}>
              <Mark named look={met ? LOOKS.passed : LOOKS.failed} />
              <span>
                Criterion {criterion}
                <small>{evidence}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
