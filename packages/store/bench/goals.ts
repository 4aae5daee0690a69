/**
 * What a model call's two commits cost, and how long a page of 100,000 goals takes.
 * Run: node packages/store/bench/goals.ts URL_OF_AN_EMPTY_POSTGRES_DATABASE
 */
import { DEFAULT_BUDGET, DEFAULT_SETTINGS, type GoalState, monthOf } from '@pawl/proto';
import { createGoal } from '@pawl/rules';
import postgres from 'postgres';
import { openStore } from '../src/index.ts';

const url = process.argv[2] ?? '';
const store = await openStore({ url }, 'secret');
const sql = postgres(url, { onnotice() {} });

await store.workspaces.insert({ name: 'shop', repository: '/shop', settings: {} });
await store.workspaces.insert({ name: 'blog', repository: '/blog', settings: {} });
const created = createGoal(
  {
    ...{ id: 'goal', workspace: 'shop', owner: 'ana', title: 'A needle', objective: 'Find it', kind: 'goal' },
    ...{ criteria: [], attachments: [], strategy: null, planFirst: false, budget: DEFAULT_BUDGET },
    origin: { channel: 'api', ref: null },
    models: { actor: 'a/a', judge: 'a/a' },
    start: { commit: '0'.repeat(40), branch: 'main', uncommitted: false },
    settings: { ...DEFAULT_SETTINGS, delivery: 'branch' },
  },
  Date.now(),
);
await store.goals.insert({ ...created, job: null }, { lent: {}, blobs: {} });

await sql`
  insert into goals (id, workspace, version, state, lent, owner, status, due_at, month)
  select 'g' || n, 'blog', 1, state, lent, 'user' || n % 50, 'completed', 0, '2001-01' from goals, generate_series(1, 100000) n`;
await sql`insert into goal_texts select position, repeat(md5(id) || ' ', 8) from goals where id <> 'goal'`;
await sql`vacuum analyze`;

/** The cases take turns, so that a busy machine slows them alike. */
async function report(cases: Record<string, () => Promise<unknown>>, runs: number): Promise<void> {
  const all = Object.entries(cases).map(([name, run]) => ({ name, run, times: [] as number[] }));
  for (let turn = 0; turn < runs; turn++) {
    for (const { run, times } of all) {
      const start = performance.now();
      await run();
      times.push(performance.now() - start);
    }
  }
  for (const { name, times } of all) console.log(`${times.sort((a, b) => a - b)[runs >> 1]?.toFixed(2)} ms  ${name}`);
}

const month = monthOf(Date.now());
let { state } = created;
let version = 1;

async function commit(changes: Partial<GoalState>, counted: boolean, update = store.goals.update): Promise<void> {
  const before = state;
  state = { ...state, ...changes, lastSeq: state.lastSeq + 1 };
  const write = { state, job: null, events: created.events, before: counted ? before : undefined };
  if (!(await update(write, version++))) throw new Error('The write was refused.');
}

async function call(counted: boolean, underCeiling = false): Promise<void> {
  const charge = { inputTokens: 1, cachedTokens: 0, outputTokens: 1, costUsd: 0 };
  const openCall = { role: 'actor', model: 'a/a', charge, underCeiling } as const;
  const reserved = { openCall, usage: { ...state.usage, calls: state.usage.calls + 1 } };
  if (underCeiling) await store.ceilings.hold(state, month, (_room, update) => commit(reserved, true, update));
  else await commit(reserved, counted);
  await commit({ openCall: null }, counted);
}

await report({ 'a call, with nothing counted': () => call(false), 'a call, with no ceiling': () => call(true) }, 1001);
await store.ceilings.put({ scope: 'user', name: 'ana', maxTokens: 1e9, maxCostUsd: null });
await sql`update goals set month = ${month}, calls = 1, owner = 'ana' where position between 2 and 1000`;
await report({ 'a call, under a ceiling that 1,000 goals share': () => call(true, true) }, 301);

const page = (filter: object, workspaces?: string[]) => () => store.goals.list({ limit: 50, ...filter }, workspaces);
await report(
  {
    'the first page': page({}),
    'by owner': page({ owner: 'ana' }),
    "a token's workspaces": page({}, ['shop', 'other']),
    'a search that many match': page({ search: 'ab' }),
    'a search that only the oldest matches': page({ search: 'needle' }),
    'a search that many match, in a workspace where none does': page({ search: 'ab', workspace: 'shop' }),
  },
  15,
);
await Promise.all([store.close(), sql.end()]);
