import type { Ceiling, CeilingLimits, Spending, Token, UsageReport, Workspace } from '@pawl/proto';
import { count, money, table } from './format.ts';
import { dim } from './style.ts';
import { inertData, oneLine } from './text.ts';

export const headed = (heading: string[], rows: string[][]) =>
  table([heading.map(dim), ...inertData(rows).map((row) => row.map(oneLine))]);

export const workspaceTable = (workspaces: Workspace[]): string =>
  headed(
    ['NAME', 'CREDENTIAL', 'REPOSITORY'],
    workspaces.map(({ name, credential, repository }) => [name, credential ?? 'none', repository]),
  );

export function workspaceView({
  name,
  repository,
  credential,
  models,
  registries,
  declared,
  settings,
}: Workspace): string {
  const rows = [
    ['name', declared ? `${name} (declared in the server's configuration)` : name],
    ['repository', repository],
    ['credential', credential ?? 'none'],
    ...Object.entries(models ?? {}),
    ...registries.map(({ url, scope }) => ['registry', scope ? `${url} for ${scope}` : url]),
    ...Object.entries(settings).map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  ];
  return table(inertData(rows).map(([key = '', value = '']) => [dim(key), oneLine(value)]));
}

export const tokenTable = (tokens: Token[]): string =>
  headed(
    ['ID', 'USER', 'ROLE', 'WORKSPACES', 'EXPIRES', 'LABEL'],
    tokens
      .toSorted((a, b) => a.user.localeCompare(b.user))
      .map(({ id, user, role, workspaces, expiresAt, label }) => [
        ...[id, user, role],
        workspaces?.join(',') ?? 'all',
        expiresAt?.slice(0, 10) ?? 'never',
        label ?? '',
      ]),
  );

function limitsOf(ceiling: CeilingLimits | null): string {
  const { maxCostUsd = null, maxTokens = null } = ceiling ?? {};
  const limits = [maxCostUsd !== null && money(maxCostUsd), maxTokens !== null && count(maxTokens, 'token')];
  return limits.filter(Boolean).join(', ') || 'none';
}

export const ceilingLine = (ceiling: Ceiling): string =>
  `Monthly ceiling of ${ceiling.scope} ${inertData(ceiling.name)}: ${limitsOf(ceiling)}.`;

export function usageTables({ month, workspaces, users }: UsageReport): string {
  const row = ({ name, goals, calls, tokens, costUsd, ceiling }: Spending) => [
    name,
    ...[goals, calls, tokens].map((number) => number.toLocaleString('en-US')),
    money(costUsd),
    limitsOf(ceiling),
  ];
  const columns = ['GOALS', 'CALLS', 'TOKENS', 'COST', 'CEILING'];
  const tables = [headed(['WORKSPACE', ...columns], workspaces.map(row)), headed(['USER', ...columns], users.map(row))];
  return [`Usage in ${inertData(month)} (UTC)`, ...tables].join('\n\n');
}
