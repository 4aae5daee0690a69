import type { ChecklistItem, Plan } from '@pawl/proto';
import { CircleDot } from 'lucide-react';
import { sentence } from '../ui/format.ts';
import { LOOKS, type Look, Mark } from '../ui/status.tsx';
import { Prose } from '../ui/text.tsx';
import { Section } from './section.tsx';

const DOING: Look = { label: 'Doing', icon: CircleDot, tone: 'blue' };

export const Checklist = ({ items, isLive }: { items: ChecklistItem[]; isLive: boolean }) => (
  <ul className="items" aria-label="Checklist">
    {items.map(({ text, status, evidence }) => (
      <li key={text}>
        <Mark named look={status === 'doing' ? { ...DOING, motion: isLive ? 'pulse' : undefined } : LOOKS[status]} />
        <span>
          {text}
          {evidence && <small className="mono">{evidence}</small>}
        </span>
      </li>
    ))}
  </ul>
);

const LEDGER = { open: LOOKS.todo, done: LOOKS.done, rejected: { ...LOOKS.cancelled, label: 'Rejected' } };

export function PlanSection({ plan: { strategy, horizon, focus, checklist, notes, ledger } }: { plan: Plan }) {
  const stage = horizon === 0 ? 'Orientation' : `Horizon ${horizon}`;
  const done = checklist.filter(({ status }) => status === 'done');
  return (
    <Section title="Plan" summary={strategy ? `${sentence(strategy)} · ${stage}` : stage}>
      {focus && <Prose text={focus} />}
      {notes && <Prose text={notes} />}
      {checklist.length > 0 && (
        <details className="fold">
          <summary>
            Checklist <span className="muted">{`${done.length} of ${checklist.length} done`}</span>
          </summary>
          <Checklist items={checklist} isLive={false} />
        </details>
      )}
      {ledger.length > 0 && (
        <details className="fold" open={ledger.length <= 5}>
          <summary>
            Ledger <span className="muted">{ledger.filter(({ status }) => status === 'open').length} open</span>
          </summary>
          <ul className="items">
            {ledger.map(({ title, value, status, reason }) => (
              <li key={title}>
                <Mark named look={LEDGER[status]} />
                <span>
                  {title}
                  <small>{`${sentence(value)} value. ${reason}`}</small>
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
      {!focus && !notes && checklist.length + ledger.length === 0 && (
        <p className="muted">The actor has written none.</p>
      )}
    </Section>
  );
}
