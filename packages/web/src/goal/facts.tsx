import type { Goal } from '@pawl/proto';
import { describeCost } from '@pawl/proto/cost';
import { amount, duration, money } from '../ui/format.ts';
import { originOf } from '../ui/origin.ts';
import { Ago } from '../ui/text.tsx';
import { Section } from './section.tsx';

export const UsageMeters = ({ goal: { rounds, usage, allowance } }: { goal: Goal }) => (
  <Section title="Usage">
    <Meter label="Rounds" used={rounds} limit={allowance.maxRounds} format={amount} />
    <Meter label="Time" used={usage.activeSeconds} limit={allowance.timeoutSeconds} format={duration} />
    <Meter label="Model calls" used={usage.calls} limit={allowance.maxCalls} format={amount} />
    <Meter label="Tokens" used={usage.inputTokens + usage.outputTokens} limit={allowance.maxTokens} format={amount} />
    <Meter
      label="Cost"
      used={usage.costUsd}
      limit={allowance.maxCostUsd}
      format={money}
      text={describeCost(usage, money)}
    />
  </Section>
);

interface MeterProps {
  label: string;
  used: number;
  limit: number | null;
  format: (value: number) => string;
  /** In place of the formatted `used`. */
  text?: string;
}

function Meter({ label, used, limit, format, text = format(used) }: MeterProps) {
  return (
    <div className="meter">
      <span className="muted">{label}</span>
      <span>
        {text}
        {limit !== null && <span className="muted"> of {format(limit)}</span>}
      </span>
      {limit !== null && (
        <progress aria-label={label} value={used} max={limit} data-tone={used >= limit * 0.9 ? 'amber' : 'accent'} />
      )}
    </div>
  );
}

export const Details = ({ goal: { branch, head, pullRequest, origin, models, updatedAt } }: { goal: Goal }) => (
  <Section title="Details">
    <dl className="facts">
      <dt>Branch</dt>
      <dd className="mono">{branch}</dd>
      {pullRequest && (
        <>
          <dt>Pull request</dt>
          <dd>
            <a href={pullRequest.url} target="_blank" rel="noreferrer">
              #{pullRequest.number}
            </a>
          </dd>
        </>
      )}
      <dt>Verified</dt>
      <dd className="mono">{head.slice(0, 7)}</dd>
      <dt>Actor</dt>
      <dd>{models.actor}</dd>
      <dt>Judge</dt>
      <dd>{models.judge}</dd>
      <dt>Origin</dt>
      <dd title={origin.ref ?? undefined}>{originOf(origin)}</dd>
      <dt>Updated</dt>
      <dd>
        <Ago at={updatedAt} />
      </dd>
    </dl>
  </Section>
);
