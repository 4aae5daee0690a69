import { parseBudget } from '@pawl/client';
import type { Budget } from '@pawl/proto';
import prettyMs from 'pretty-ms';
import { Field, type Read } from './form.tsx';

const NAMES = ['rounds', 'time', 'calls', 'tokens', 'cost'];

/** A field left empty sets no limit of its own. */
export const readBudget = (read: Read): Partial<Budget> =>
  parseBudget(NAMES.filter(read).map((name) => [name, read(name)]));

const typed = (limit: number | null | undefined) => (limit === null ? 'none' : limit);

export function BudgetFields({ budget, required }: { budget: Partial<Budget>; required?: boolean }) {
  const shared = { required, placeholder: required ? undefined : 'Default', autoComplete: 'off' };
  const time = budget.timeoutSeconds && prettyMs(budget.timeoutSeconds * 1000, { hideYear: true });
  return (
    <div className="field-row">
      <Field label="Rounds" name="rounds" defaultValue={budget.maxRounds} inputMode="numeric" {...shared} />
      <Field label="Time" name="time" defaultValue={time} {...shared} />
      <Field label="Model calls" name="calls" defaultValue={budget.maxCalls} inputMode="numeric" {...shared} />
      <Field label="Tokens" name="tokens" defaultValue={typed(budget.maxTokens)} {...shared} />
      <Field label="Cost in USD" name="cost" defaultValue={typed(budget.maxCostUsd)} {...shared} />
    </div>
  );
}
