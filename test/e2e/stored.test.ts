import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GoalEvent } from '@pawl/proto';
import { openStore } from '@pawl/store';
import postgres from 'postgres';
import { expect, test } from 'vitest';
import { freshDatabase, hasPostgres } from '../database.ts';
import { makeRepository } from '../repository.ts';
import { filesOf, modelsOf, RELEASES, REMOTE } from '../stored/release.ts';
import { ownPawl } from './fixture.ts';
import { addNote, scriptModel } from './script.ts';
import { emptyDatabase } from './server.ts';

test.runIf(hasPostgres).for(readdirSync(RELEASES))(
  'what %s stored opens whole, and its goals go on',
  async (release) => {
    const repository = makeRepository({}, { commit: false });
    const { read } = filesOf(release, repository);
    const { secret, token, unfinished, embeddedPostgres, answers } = JSON.parse(read('facts.json'));
    execFileSync('git', ['fast-import', '--quiet'], { cwd: repository.path, input: read('repository.fast-export') });
    repository.git('reset', '--hard');
    const url = await freshDatabase();
    const sql = postgres(url, { max: 1, onnotice() {} });
    await sql.unsafe(read('database.sql')).finally(() => sql.end());

    const store = await openStore({ url }, secret);
    expect(await store.workspaces.secrets('shop').finally(store.close)).toMatchObject(REMOTE);

    const pawl = await ownPawl({ PAWL_DATABASE_URL: url, PAWL_TRANSCRIPT_DAYS: 'forever' });
    await pawl.kill('SIGTERM');
    writeFileSync(join(pawl.home, 'secret'), secret);
    await pawl.start();

    for (const [path, answer] of Object.entries(answers)) {
      const { body } = await pawl.http('GET', `/v1/${path}`);
      expect({ body }, path).toMatchObject({ body: answer });
      if (path.endsWith('/events')) for (const event of body.items) GoalEvent.parse(event);
    }
    const me = await pawl.http('GET', '/v1/me', undefined, { authorization: `Bearer ${token}` });
    expect(me.body).toMatchObject({ user: 'ben', role: 'viewer' });

    const model = await scriptModel({ actor: addNote('second') });
    await pawl.http('POST', `/v1/goals/${unfinished}/resume`, { models: modelsOf(model) });
    expect(await pawl.wait(unfinished)).toMatchObject({ status: 'completed' });
    expect([repository.read('first.txt'), repository.read('second.txt')]).toEqual(['first\n', 'second\n']);

    // Postgres opens no data folder of another major version, so a PGlite that changes it must bring an upgrade.
    expect(readFileSync(join(await emptyDatabase(), 'PG_VERSION'), 'utf8')).toBe(embeddedPostgres);
  },
);
