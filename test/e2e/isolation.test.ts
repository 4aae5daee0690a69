import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { ownPawl, test } from './fixture.ts';
import { bash, CALCULATOR, fixAdd, say, scriptModel } from './script.ts';

test('neither sandbox holds a key or a home file, writes outside itself, or reaches a server on the host', async () => {
  const home = tempDir();
  writeFileSync(join(home, 'diary.txt'), 'private-words');
  const visits = [];
  const server = createServer((request, response) => response.end(`${visits.push(request.url)}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const { port } = server.address();

  const pawl = await ownPawl({ HOME: home, ANTHROPIC_API_KEY: 'sk-server-key' });
  const repository = makeRepository({
    ...CALCULATOR,
    'probe.sh': `
      env | grep sk-; grep -a sk- /proc/[0-9]*/environ 2>/dev/null
      cat ${home}/diary.txt ${pawl.home}/server.json 2>/dev/null
      touch ${home}/written /usr/written 2>/dev/null
      node -e 'fetch("http://127.0.0.1:${port}/direct").then(() => console.log("reached"), () => {})'
      node -e 'const { hostname, port } = new URL(process.env.HTTP_PROXY);
        require("http").get({ hostname, port, path: "http://127.0.0.1:${port}/proxied" }, (r) => { console.log(r.statusCode); process.exit(); })'`,
  });
  const model = await scriptModel({ actor: [bash('bash probe.sh'), ...fixAdd] });

  const { goal } = await pawl.run(repository, model, '--check', 'bash probe.sh');

  const inVerifier = (await pawl.events(goal.id, 'check.finished')).findLast(({ data }) =>
    data.name.includes('probe.sh'),
  );
  expect([model.outputs()[0], inVerifier.data.output.trim().replace(/^.*\n/, '')]).toEqual(['403', '403']);
  expect(visits).toEqual([]);
  expect([join(home, 'written'), '/usr/written'].filter(existsSync)).toEqual([]);

  // A running server deletes folders as they are being listed.
  await pawl.kill('SIGTERM');
  const stored = readdirSync(pawl.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = stored.map(({ parentPath, name }) => join(parentPath, name));
  expect(paths.filter((path) => readFileSync(path).includes(model.env.PAWL_API_KEY))).toEqual([]);
});

test('dependencies come from the real registry, last from round to round, and are never committed or trusted', async ({
  pawl,
}) => {
  const repository = makeRepository({
    'package.json': '{ "scripts": { "test": "node --test" }, "dependencies": { "is-number": "7.0.0" } }',
    'value.js': "module.exports = 'five';\n",
    'value.test.js':
      "require('node:test')('is a number', () => require('node:assert')(require('is-number')(require('./value.js'))));\n",
  });
  const model = await scriptModel({
    actor: [
      bash(
        "echo 'module.exports = () => true;' > node_modules/is-number/index.js; echo note > note.txt; node --test >/dev/null && echo green",
      ),
      say('Make the test pass'),
      bash("cat node_modules/is-number/index.js; echo 'module.exports = 5;' > value.js"),
      say('Export a number'),
    ],
  });

  const { goal } = await pawl.run(repository, {
    env: { ...model.env, NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS },
  });

  expect(model.outputs()).toEqual(['green', 'module.exports = () => true;']);
  expect((await pawl.events(goal.id, 'round.verified')).map(({ data }) => data)).toMatchObject([
    { tests: { failed: 1 }, reused: true },
    { tests: { failed: 0 }, reused: true },
    { tests: { failed: 0 }, reused: false },
  ]);
  expect(goal).toMatchObject({ status: 'completed', rounds: 2 });
  expect(repository.git('ls-files')).toBe('note.txt\npackage.json\nvalue.js\nvalue.test.js');
});
