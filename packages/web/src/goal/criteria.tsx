import type { Condition, Goal } from '@pawl/proto';
import { History } from 'lucide-react';
import { LOOKS, type Look, Mark } from '../ui/status.tsx';
import { Output } from '../ui/text.tsx';
import { Section } from './section.tsx';

const STATES: Record<Goal['criteria'][number]['status'], Look> = {
  open: { ...LOOKS.todo, label: 'Open' },
  met: { ...LOOKS.passed, label: 'Met' },
  unmet: { ...LOOKS.failed, label: 'Not met' },
  stale: { label: 'Stale', icon: History, tone: 'amber' },
};

function demandOf(condition: Condition): string {
  switch (condition.kind) {
    case 'command':
      return `${condition.command} exits 0`;
    case 'tests':
      return `The tests ${condition.patterns.join(', ')} pass`;
    case 'file':
      if (condition.contains)
        return `${condition.path} ${condition.absent ? 'lacks' : 'contains'} “${condition.contains}”`;
      return `${condition.path} ${condition.absent ? 'is absent' : 'exists'}`;
    case 'json':
      return `${condition.pointer} in ${condition.path} is ${JSON.stringify(condition.equals)}`;
    case 'number':
      return `${condition.command} measures ${condition.target === undefined ? `${condition.better} than at the start` : `${condition.target} or ${condition.better}`}`;
    case 'app':
      return `${condition.command} answers at :${condition.port}${condition.path ?? '/'}`;
    case 'judge':
      return 'The judge reads it in the code';
    case 'human':
      return 'A person accepts it';
  }
}

export function Criteria({ goal: { criteria } }: { goal: Goal }) {
  if (criteria.length === 0) return null;
  const met = criteria.filter(({ status }) => status === 'met');
  return (
    <Section title="Criteria" summary={`${met.length} of ${criteria.length} met`}>
      <div className="card rows">
        {criteria.map(({ id, condition, source, status, receipt }) => (
          <details key={id} className="fold">
            <summary>
              <Mark look={STATES[status]} />
              <span className="grow">{condition.description ?? demandOf(condition)}</span>
              {source === 'drafted' && <span className="tag">Drafted</span>}
              <span className="state" data-tone={STATES[status].tone}>
                {STATES[status].label}
              </span>
            </summary>
            <div className="stack">
              <p className="muted">
                {condition.description && `${demandOf(condition)}. `}
                {receipt
                  ? `Evidence from the ${receipt.by}, on ${receipt.commit.slice(0, 7)}.`
                  : 'There is no evidence yet.'}
                {status === 'stale' && ' The code or the criterion has changed since, so it no longer counts.'}
              </p>
              {receipt && <Output text={receipt.evidence} />}
            </div>
          </details>
        ))}
      </div>
    </Section>
  );
}
