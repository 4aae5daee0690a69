/** A team's database after years of use: 100,000 goals and 5 million events. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '@pawl/store';
import postgres from 'postgres';
import { Simulation } from '../../packages/rules/test/simulation.ts';

export const GOALS = 100_000;
export const LONG_GOALS = 10;
export const LONG_EVENTS = 10_000;
const EVENTS = 49;
const OBJECTIVE_CHARS = 300;

/** Real prose, since the cost of a search depends on how often letters meet. */
function passages() {
  const docs = join(import.meta.dirname, '../../docs');
  const pages = readdirSync(docs).filter((name) => name.endsWith('.md'));
  const prose = pages.map((name) => readFileSync(join(docs, name), 'utf8')).join(' ');
  return prose.replace(/[^\w.,]+/g, ' ').match(new RegExp(`.{${OBJECTIVE_CHARS}}`, 'g'));
}

function finishedGoal() {
  const goal = new Simulation({ id: 'ID', workspace: 'WORKSPACE', owner: 'OWNER', objective: 'OBJECTIVE' }).start();
  while (goal.events.length < EVENTS) {
    goal.report('tool_finished', {
      role: 'actor',
      result: { callId: 'c', name: 'bash', output: 'x'.repeat(500), isError: false },
    });
    goal.round();
    goal.judge('continue');
  }
  goal.ask('cancel');
  goal.report('cleaned');
  return goal;
}

/** Goal N has the id `left(md5(N), 10)`, and its objective ends in `ticket-N.` Does nothing to a database with goals. */
export async function seedGoals(url) {
  await (await openStore({ url }, 'secret')).close();
  const sql = postgres(url, { max: 1, onnotice() {} });
  if ((await sql`select from goals limit 1`).length > 0) return sql.end();

  const { goal, events } = finishedGoal();
  const texts = passages();
  // Checking 5 million foreign keys would take most of the time.
  await sql`set session_replication_role = replica`;
  await sql`
    insert into workspaces (name, repository, settings, registries)
    select 'w' || n, 'https://127.0.0.1/' || n, '{}', '[]' from generate_series(0, 200) n`;
  await sql`
    create temporary table seeds as
    select n, left(md5(n::text), 10) as id, 'user' || n % 499 as owner, passage || ' ticket-' || n || '.' as objective,
      case when n <= 20 then 'w200' when n % 2 = 0 then 'w0' else 'w' || n % 199 end as workspace,
      case when n % 5000 = 1 then 'paused' when n % 47 = 0 then 'blocked' when n % 7 = 0 then 'cancelled' else 'completed' end as status
    from generate_series(1, ${GOALS}::int) n
    join unnest(${texts}::text[]) with ordinality as passages (passage, k) on k = 1 + n % ${texts.length}::int`;
  await sql`
    insert into goals (id, workspace, version, state, lent, owner, status, due_at, month)
    select id, workspace, 1, replace(replace(replace(replace(replace(${JSON.stringify(goal)}::text,
        'ID', id), 'WORKSPACE', workspace), 'OWNER', owner), '"status":"cancelled"', '"status":"' || status || '"'), 'OBJECTIVE', objective)::json,
      '', owner, status, ${Date.now()}, '2001-01'
    from seeds order by n`;
  await sql`drop index goal_texts_trigrams`;
  await sql`insert into goal_texts select n, lower(objective) from seeds order by n`;
  await sql`
    create temporary table samples as
    select k::int, body::json->>'type' as type, substring(body from ',.*') as rest
    from unnest(${events.slice(0, EVENTS).map((event) => JSON.stringify(event))}::text[]) with ordinality as samples (body, k)`;
  await sql`
    insert into events (goal_id, seq, type, body)
    select id, k, type, ('{"seq":' || k || rest)::json from (select id from seeds order by id) as goals, lateral (select *, id as own from samples offset 0) as samples`;
  await sql`
    insert into events (goal_id, seq, type, body)
    select id, seq, type, ('{"seq":' || seq || rest)::json
    from seeds, generate_series(${EVENTS + 1}::int, ${EVENTS + LONG_EVENTS}::int) seq join samples on k = 1 + seq % ${EVENTS}::int
    where n <= ${LONG_GOALS}::int`;
  // Opening the store builds the index again, which is quicker than adding to it row by row.
  await (await openStore({ url }, 'secret')).close();
  await sql`vacuum analyze`;
  return sql.end();
}
