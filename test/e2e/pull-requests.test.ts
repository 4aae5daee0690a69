import { expect, test } from 'vitest';
import { makeRepository } from '../repository.ts';
import { ownPawl } from './fixture.ts';
import { FORGE_TOKEN, github, gitlab, HOOK_SECRET } from './forges.ts';
import { addNote, CALCULATOR, fixAdd, gate, scriptModel, verdict, write } from './script.ts';
import { until } from './server.ts';

/** Their names alone make a report longer than GitHub takes. */
const MANY_TESTS = write(
  'test/many.test.js',
  `import test from 'node:test';\nfor (let n = 0; n < 200; n++) test(n + ' fixes #1 ' + 'x'.repeat(400), () => {});\n`,
);

async function pawlOn({ kind, serve }, script) {
  const [forge, model] = await Promise.all([serve(), scriptModel(script)]);
  const integrations = {
    people: [
      { name: 'ana', role: 'operator', [kind]: 'ana' },
      { name: 'vic', role: 'viewer', [kind]: 'vic' },
      { name: 'oli', role: 'operator', workspaces: ['other'], [kind]: 'oli' },
    ],
    forges: [{ kind, url: forge.url, webhookSecret: { env: 'HOOK_SECRET' } }],
  };
  const trust = { NODE_EXTRA_CA_CERTS: forge.authority, GIT_SSL_CAINFO: forge.authority };
  const pawl = await ownPawl({ ...model.env, ...trust, HOOK_SECRET, PAWL_LOG_LEVEL: 'error' }, integrations);
  const credential = { kind: 'https', username: 'bot', token: FORGE_TOKEN };
  const settings = { delivery: 'pull-request' };
  await pawl.http('POST', '/v1/workspaces', { name: 'shop', repository: forge.location, credential, settings });

  const ended = (id) => until(async () => (await pawl.goal(id)).status === 'completed');
  async function complete(objective) {
    const { id, detail } = (await pawl.http('POST', '/v1/goals', { workspace: 'shop', objective })).body;
    expect(detail).toBeNull();
    await ended(id);
    return id;
  }
  async function tell(hook) {
    const response = await fetch(`${pawl.url}/forges/${kind}`, { method: 'POST', ...hook });
    return { status: response.status, ...(await response.json()) };
  }
  return { forge, model, pawl, ended, complete, tell };
}

test.for([github, gitlab])('$kind gets one pull request through any trouble, and hears reviews', async (dialect) => {
  const actor = [MANY_TESTS, ...fixAdd, ...addNote('followed')];
  const judge = gate(verdict('done'));
  const { forge, model, pawl, ended, complete, tell } = await pawlOn(dialect, { actor, judge: [judge] });

  // An API that never answers holds up no goal.
  const outage = Promise.withResolvers();
  forge.trouble = () => judge.open() ?? outage.promise;
  const id = await complete('Fix add, which fixes #1 for @ana\n/merge');
  expect((await pawl.goal(id)).pullRequest).toBeNull();

  // Then it is rate-limited, and then it opens the pull request but loses the reply.
  const limited = Date.now();
  const [asked, drafts] = [[], []];
  forge.trouble = (route, answer) => {
    asked.push(Date.now());
    if (!/^POST .*(pulls|requests)$/.test(route)) return undefined;
    drafts.push(answer().body.draft);
    return { status: 502, body: 'Bad Gateway' };
  };
  outage.resolve(dialect.rateLimit());
  await until(() => forge.pulls[0]?.draft === false);
  expect(asked[0] - limited).toBeGreaterThanOrEqual(1900);
  expect(drafts).toEqual([true]);
  const [{ title, body, description = body, html_url, web_url: url = html_url }] = forge.pulls;
  expect(description).toMatch(/^This is cut short.*is \*\*completed\*\*/s);
  expect(`${title}\n${description}`).not.toMatch(/fixes #1|^\//m);
  expect(title).not.toContain('@ana');
  expect(await pawl.events(id, 'goal.notice')).toEqual([]);
  expect((await pawl.cli(['show', id])).stdout).toMatch(new RegExp(`Origin +api.*Pull request: ${url}`, 's'));

  expect(await tell(dialect.review(forge, 'ana', 'Forged', 'another secret'))).toMatchObject({ status: 401 });
  expect(await tell({ body: dialect.review(forge, 'ana', 'Unsigned').body })).toMatchObject({ status: 401 });
  for (const reviewer of ['stranger', 'vic', 'oli'])
    expect(await tell(dialect.review(forge, reviewer, 'Not allowed'))).toMatchObject({ outcome: 'refused' });
  const fromAFork = { ...forge, pulls: [{ ...forge.pulls[0], html_url: `${url}0`, web_url: `${url}0` }] };
  expect(await tell(dialect.review(fromAFork, 'ana', 'Elsewhere'))).toMatchObject({ outcome: 'ignored' });
  expect((await pawl.http('GET', '/v1/goals')).body.items).toHaveLength(1);

  const review = dialect.review(forge, 'ana', 'Leave a note about it');
  const answers = await Promise.all([tell(review), tell(review), tell(review)]);
  expect(answers.map(({ outcome }) => outcome).sort()).toEqual(['refused', 'refused', 'started']);
  const followUp = answers.find(({ goal }) => goal).goal;
  await ended(followUp);
  expect(model.prompts().at(-1)).toContain('src/add.js:1: Leave a note about it');
  expect(model.prompts().at(-1)).not.toContain('Not allowed');
  expect(forge.repository.git('log', '-1', `pawl/${id}`)).toMatch(/Add the note followed.*Requested-by: ana/s);
  expect(await tell(review)).toMatchObject({ outcome: 'refused' });
  await until(() => (forge.pulls[0].body ?? forge.pulls[0].description).includes(`Goal ${followUp} is **completed**`));

  forge.pulls[0].state = 'closed';
  expect(await tell(dialect.review(forge, 'ana', 'Too late'))).toMatchObject({ outcome: 'ignored' });
});

test('a pull request that cannot be opened says why, and opens once the cause is mended', async () => {
  const { forge, pawl, complete } = await pawlOn(github, { actor: fixAdd });
  forge.hasDrafts = false;
  forge.trouble = () => ({ status: 403, body: { message: `Resource not accessible by ${FORGE_TOKEN}` } });

  const id = await complete('Fix add');

  const notice = await until(async () => (await pawl.events(id, 'goal.notice'))[0]);
  expect(notice.data.text).toMatch(/could not be opened.*403.*not accessible by \[token\].*must be able to write/);
  forge.trouble = () => {};
  await until(async () => (await pawl.goal(id)).pullRequest);
  expect(forge.pulls).toMatchObject([{ draft: false, base: { ref: 'main' } }]);
  expect(await pawl.events(id, 'goal.notice')).toHaveLength(1);

  const checkout = makeRepository(CALCULATOR);
  await pawl.http('POST', '/v1/workspaces', {
    name: 'here',
    repository: checkout.path,
    settings: { delivery: 'pull-request' },
  });
  const { status, body } = await pawl.http('POST', '/v1/goals', { workspace: 'here', objective: 'Fix add' });
  expect([status, body.detail]).toEqual([400, expect.stringContaining('pushes nothing from a local checkout')]);
});
