import { parseDollars, parseSeconds } from '@pawl/client';
import type { Budget } from '@pawl/proto';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface JsonFlag {
  json?: boolean;
}

export interface BudgetFlags {
  maxRounds?: number;
  timeout?: number;
  maxCalls?: number;
  maxTokens?: number;
  maxCost?: number;
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    const range = number > max ? `at most ${max}` : `at least ${min}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };

export function dollars(text: string): number {
  const amount = parseDollars(text);
  if (amount) return amount;
  throw new InvalidArgumentError('Give an amount of US dollars above zero, such as 5 or 0.50.');
}

export function seconds(text: string): number {
  const total = parseSeconds(text);
  if (total) return total;
  throw new InvalidArgumentError('Give a duration with its unit, such as 90s, 30m or 1h30m.');
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON document, and nothing else');

/** A command about one goal. */
export const goalCommand = (program: Command, name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('<id>', "the goal's id, or enough of its start to tell it apart")
    .addOption(jsonOption());

export const addBudgetFlags = (command: Command): Command =>
  command
    .optionsGroup('Budget:')
    .option('--max-rounds <n>', 'stop after this many rounds', wholeNumber(1))
    .option('--timeout <duration>', 'stop after working this long, such as 30m', seconds)
    .option('--max-calls <n>', 'stop after this many model calls', wholeNumber(1))
    .option('--max-tokens <n>', 'stop before using more tokens than this', wholeNumber(1))
    .option('--max-cost <usd>', 'stop before spending more than this', dollars);

export const addModelFlags = (command: Command): Command =>
  command
    .optionsGroup('Models:')
    .option('--model <provider/model>', 'the model that does the work')
    .option('--judge-model <provider/model>', 'the model that reviews each round');

export function budgetOf(flags: BudgetFlags): Partial<Budget> | undefined {
  const { maxRounds, timeout: timeoutSeconds, maxCalls, maxTokens, maxCost: maxCostUsd } = flags;
  const budget = { maxRounds, timeoutSeconds, maxCalls, maxTokens, maxCostUsd };
  return Object.values(budget).some((limit) => limit !== undefined) ? budget : undefined;
}
