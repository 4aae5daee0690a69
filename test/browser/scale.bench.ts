/** The web app over a large embedded database. It prints figures, and fails only if a page does not work. */
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { ownPawl } from '../e2e/fixture.ts';
import { bash, CALCULATOR, fixAdd, scriptModel } from '../e2e/script.ts';
import { until } from '../e2e/server.ts';
import { makeRepository } from '../repository.ts';
import { kilobytesLoaded, open, openTab, press, sees, test } from './browser.ts';

const GOALS = 10_000;
const EVENTS = 50_000;
const LOADS = Number(process.env.PAWL_BENCH_LOADS ?? 5);
const FRAMES = 200;

const idOf = (number) => `g${String(number).padStart(9, '0')}`;

/** Copies of one real goal. One in 200 is blocked, and one in 200 paused. */
async function addGoals(db) {
  await db.exec(`
    insert into goals overriding user value
    select copy.* from goals original, generate_series(1, ${GOALS}) n,
      lateral (select 'g' || lpad(n::text, 9, '0') as id,
        case n % 200 when 50 then 'blocked' when 100 then 'paused' else 'completed' end as status) own,
      json_populate_record(original, json_build_object('id', own.id, 'status', own.status, 'idempotency_key', null,
        'state', state::jsonb || jsonb_build_object('id', own.id, 'status', own.status, 'title', 'Goal number ' || n))) copy
    order by n;
    insert into goal_texts select position, lower(state->>'title') from goals on conflict do nothing`);
}

/** A timeline of the real goal's events, with its first tool call repeated to fill each round. */
async function addTimeline(db, id, real, rounds) {
  const at = (type) => real.findIndex((event) => event.type === type);
  const call = real.slice(at('tool.finished') - 2, at('tool.finished') + 1);
  const [start, head, tail] = [
    real.slice(0, at('round.started')),
    real.slice(at('round.started'), at('tool.finished') - 2),
    real.slice(at('tool.finished') + 1, at('goal.completed')),
  ];
  const calls = Array(Math.ceil((EVENTS / rounds - head.length - tail.length) / call.length))
    .fill(call)
    .flat();
  const round = (_, index) => [...head, ...calls, ...tail].map((event) => ({ ...event, round: index + 1 }));
  const events = [...start, ...Array.from({ length: rounds }, round).flat()].map((event, index) => ({
    ...event,
    seq: index + 1,
  }));

  for (let from = 0; from < events.length; from += 2000) {
    await db.query(
      `insert into events (goal_id, seq, type, body)
       select $1, (body->>'seq')::int, body->>'type', body from json_array_elements($2::text::json) body`,
      [id, JSON.stringify(events.slice(from, from + 2000))],
    );
  }
  const changes = JSON.stringify({ lastSeq: events.length, rounds, round: rounds });
  await db.query('update goals set state = (state::jsonb || $2::text::jsonb)::json where id = $1', [id, changes]);
}

async function largeServer() {
  const pawl = await ownPawl();
  const { goal } = await pawl.run(
    makeRepository(CALCULATOR),
    await scriptModel({ actor: [bash('npm test'), ...fixAdd] }),
  );
  await until(async () => (await pawl.events(goal.id, 'sandbox.removed')).length > 0);
  const real = await pawl.events(goal.id);
  await pawl.kill('SIGTERM');

  const db = await PGlite.create(join(pawl.home, 'database'));
  await addGoals(db);
  await addTimeline(db, idOf(1), real, 500);
  await addTimeline(db, idOf(2), real, 1);
  await db.close();
  await pawl.start();
  return pawl;
}

const quantile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]);

/** Runs in the page: notes when its first goal or round has been painted. */
function noteWhenUsable() {
  window.usable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.goal-row, .round')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function load(page, path) {
  const times = [];
  for (let turn = 0; turn < LOADS; turn++) {
    await page.goto('about:blank');
    await page.goto(path);
    times.push(await page.evaluate(() => window.usable));
  }
  return `usable in ${quantile(times, 0.5)} ms, with ${await kilobytesLoaded(page)} kB of app`;
}

async function scroll(scroller, pixels) {
  const frames = await scroller.evaluate(
    async (element, [count, pixels]) => {
      const frame = () => new Promise(requestAnimationFrame);
      const times = [await frame()];
      while (times.length <= count) {
        element.scrollTop += pixels;
        times.push(await frame());
      }
      return times.slice(1).map((time, index) => time - times[index]);
    },
    [FRAMES, pixels],
  );
  return `a frame every ${quantile(frames, 0.5)} ms, and ${quantile(frames, 0.95)} ms at the 95th percentile`;
}

async function timed(act) {
  const began = performance.now();
  await act();
  return `${Math.round(performance.now() - began)} ms`;
}

test('10,000 goals, two of which have 50,000 events', async ({ browser }) => {
  const page = await open(browser, await largeServer());
  await page.addInitScript(noteWhenUsable);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.setCacheDisabled', { cacheDisabled: true });
  const report = (name, figure) => process.stdout.write(`${name.padEnd(28)}${figure}\n`);

  report('List', await load(page, '/'));
  report('  scrolling', await scroll(page.locator('.goals'), 60));
  report('Search for an old goal', await load(page, '/?search=number+77'));
  report('Goal of 500 rounds', await load(page, `/goals/${idOf(1)}`));
  report('  scrolling', await scroll(page.locator('.fill'), 10));
  report(
    '  showing earlier rounds',
    await timed(() => press(page, 'Show earlier rounds').then(() => sees(page, 'Round 400'))),
  );
  report('Goal of one round', await load(page, `/goals/${idOf(2)}`));
  report(
    '  opening its transcript',
    await timed(async () => sees(await openTab(page, 'Round 1', 'Transcript'), 'npm test')),
  );
  report('  scrolling it', await scroll(page.locator('.transcript'), 20));
  report(
    'Machine',
    `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Chromium ${browser.version()}`,
  );
});
