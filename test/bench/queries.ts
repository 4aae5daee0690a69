/** List, show and timeline over HTTP, from one client, with 100,000 goals and 5 million events on Postgres. */
import { hash } from 'node:crypto';
import { freshDatabase } from '../database.ts';
import { startTeam } from '../e2e/team.ts';
import { GOALS, LONG_EVENTS, LONG_GOALS, seedGoals } from './many-goals.ts';
import { percentiles } from './percentiles.ts';

const WARM_UP_TURNS = 8;
const COMMON_WORDS = ['sandbox', 'the judge', 'round', 'kubernetes', 'lease', 'budget', 'e', 'webhook', 'landed in'];

const idOf = (n) => hash('md5', `${n}`).slice(0, 10);

/** Each case asks for other rows at each turn. */
function casesFor(admin, member) {
  const any = (turn) => 1 + ((turn * 7919) % GOALS);
  const long = (turn) => `/v1/goals/${idOf(1 + (turn % LONG_GOALS))}/events`;
  const word = (turn) => COMMON_WORDS[turn % COMMON_WORDS.length];
  const list = (query, caller = admin) => caller.get(`/v1/goals?${new URLSearchParams(query)}`);
  return {
    'list, first page': () => list({}),
    'list, any page': (turn) => list({ cursor: any(turn) }),
    'list by workspace': (turn) => list({ workspace: `w${[0, 200, turn % 199][turn % 3]}` }),
    'list by owner and status': (turn) =>
      list({ owner: `user${turn % 499}`, status: ['blocked', 'completed'][turn % 2] }),
    'list by rare statuses': () => list('status=queued&status=running&status=paused&status=needs_review'),
    "list a token's workspaces": () => list({}, member),
    'search, common': (turn) => list({ search: word(turn) }),
    'search, one match': (turn) => list({ search: `ticket-${any(turn)}.` }),
    'search, no match': (turn) => list({ search: `flux capacitor ${turn}` }),
    'search with a filter': (turn) =>
      list({
        search: word(turn),
        ...[{ workspace: 'w200' }, { status: 'blocked' }, { owner: 'user7' }, { workspace: 'w0' }][turn % 4],
      }),
    show: (turn) => admin.get(`/v1/goals/${idOf(any(turn))}`),
    timeline: (turn) => admin.get(`/v1/goals/${idOf(any(turn))}/events`),
    'timeline, 500 of 10,000': (turn) => admin.get(`${long(turn)}?after=${any(turn) % LONG_EVENTS}`),
    'timeline, by type': (turn) => admin.get(`${long(turn)}?type=round.landed&type=goal.paused&order=newest&limit=300`),
  };
}

/** Call it within a test. A database in `PAWL_BENCH_DATABASE_URL` is seeded once, and kept. */
export async function measureQueries({ seconds = 25 } = {}) {
  const url = process.env.PAWL_BENCH_DATABASE_URL ?? (await freshDatabase());
  await seedGoals(url);
  const team = await startTeam({ env: { PAWL_DATABASE_URL: url }, team: { requestsPerMinute: 1_000_000 } });
  const member = await team.person('ana', 'viewer', ['w200', 'w3']);
  const cases = Object.entries(casesFor(team.admin, member)).map(([name, ask]) => ({ name, ask, times: [] }));

  // The cases take turns, so that a busy machine slows them alike.
  const end = performance.now() + seconds * 1000;
  for (let turn = 0; performance.now() < end; turn++) {
    for (const { name, ask, times } of cases) {
      const start = performance.now();
      const { status, body } = await ask(turn);
      if (status !== 200) throw new Error(`${name}: ${body.detail}`);
      if (turn >= WARM_UP_TURNS) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(cases.map(({ name, times }) => [name, percentiles(times)]));
}
