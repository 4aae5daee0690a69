/** The commands here are those of docs/data.md. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { freshDatabase, hasPostgres } from '../database.ts';
import { makeRepository, tempDir } from '../repository.ts';
import { lacks } from '../tools.ts';
import { ownPawl } from './fixture.ts';
import { CALCULATOR, call, FIXED_ADD, fixAdd, scriptModel, verdict } from './script.ts';
import { until } from './server.ts';

/** A goal with one round landed, that waits for an answer in its second. Its key is in the database. */
async function halfDone(pawl) {
  const model = await scriptModel({
    actor: [...fixAdd, call('ask_user', { question: 'Is that all?' })],
    judge: [verdict('continue')],
  });
  const { goal } = await pawl.run(makeRepository(CALCULATOR), model);
  expect(goal).toMatchObject({ stopReason: 'needs_input', landedIn: 'main' });
  return { id: goal.id, events: await pawl.events(goal.id) };
}

/** Leaves nothing in the server's folder but what `restore` puts there, and finishes the goal. */
async function finishFromBackup(pawl, { id, events }, restore) {
  await pawl.kill('SIGTERM');
  rmSync(pawl.home, { recursive: true });
  mkdirSync(pawl.home);
  await restore();
  await pawl.start();

  expect(await pawl.events(id)).toEqual(events);
  expect((await pawl.http('GET', `/v1/goals/${id}/diff`)).body).toContain(`+${FIXED_ADD}`);
  await pawl.http('POST', `/v1/goals/${id}/messages`, { text: 'Yes.' });
  await until(async () => (await pawl.events(id, 'sandbox.removed')).length > 0);
  expect(await pawl.goal(id)).toMatchObject({ status: 'completed' });
}

test("a goal goes on from a backup of a local server's database and secret", async () => {
  const pawl = await ownPawl();
  const goal = await halfDone(pawl);
  const backup = join(tempDir(), 'pawl.tar');
  await pawl.kill('SIGTERM');
  execFileSync('tar', ['-cf', backup, '-C', pawl.home, 'database', 'secret']);

  await finishFromBackup(pawl, goal, () => execFileSync('tar', ['-xf', backup, '-C', pawl.home]));
});

test.skipIf(!hasPostgres || lacks('pg_dump'))(
  'a goal goes on from a pg_dump, and when it is old it loses only its transcripts',
  async () => {
    const url = await freshDatabase();
    const pawl = await ownPawl({ PAWL_DATABASE_URL: url });
    const goal = await halfDone(pawl);
    const [dump, secret] = ['pawl.dump', 'secret'].map((name) => join(tempDir(), name));
    execFileSync('pg_dump', ['--format=custom', `--file=${dump}`, url]);
    copyFileSync(join(pawl.home, 'secret'), secret);
    const sql = postgres(url, { onnotice() {} });
    onTestFinished(() => sql.end());

    await finishFromBackup(pawl, goal, async () => {
      await sql`drop schema public, drizzle cascade`;
      await sql`create schema public`;
      execFileSync('pg_restore', ['--no-owner', '--exit-on-error', `--dbname=${url}`, dump]);
      copyFileSync(secret, join(pawl.home, 'secret'));
    });

    const results = () =>
      Promise.all(['', '/report', '/diff?round=1'].map((part) => pawl.http('GET', `/v1/goals/${goal.id}${part}`)));
    const before = await results();
    await pawl.kill('SIGTERM');
    await sql`update goals set due_at = due_at - 91 * 86400000::bigint`;
    await pawl.start();
    await until(async () => (await pawl.events(goal.id, 'model.replied')).every(({ pruned }) => pruned));

    expect(await results()).toEqual(before);
    const { stdout } = await pawl.cli(['logs', goal.id]);
    expect(stdout).toMatch(/Round 1\n.*The actor's transcript has been pruned\.\n[\s\S]*landed in main/);
    expect(stdout).not.toContain('a - b');
  },
);
