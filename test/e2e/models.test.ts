import { expect } from 'vitest';
import { serving } from '../../packages/model/test/servers.ts';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { bash, CALCULATOR, call, fixAdd, say, scriptModel } from './script.ts';

test('a goal is carried out by an untidy model with no known price', async ({ pawl }) => {
  const many = "import test from 'node:test';\nfor (let n = 0; n < 900; n++) test('passes ' + n, () => {});\n";
  const guides = { 'AGENTS.md': 'Use semicolons.\n', 'src/AGENTS.md': 'No classes.\n' };
  const model = await scriptModel({
    actor: [
      { text: 'Let me think about', truncated: true },
      say('First the tests.\n```json\n{"name": "bash", "arguments": {"command": "node --test"}}\n```'),
      bash('true'),
      ...fixAdd,
    ],
    judge: [
      call('diff', { path: '/workspace' }),
      say(
        'It imports { add }.\n```js\nif (a) {}\n```\n```json\n{"decision": "done", "reason": "Green."}\n```\nSee {}.',
      ),
    ],
  });

  const { goal } = await pawl.run(makeRepository({ ...CALCULATOR, ...guides, 'test/a.test.js': many }), model);

  expect(goal).toMatchObject({ status: 'completed', rounds: 1, usage: { unpricedCalls: model.requests.length } });
  expect(model.prompts()[0]).toMatch(/Use semicolons.*in their folders\nsrc\/AGENTS.md/s);
  expect(model.outputs()[0]).toMatch(/lines about passing tests are left out.*add.*pass 901/s);
  expect(model.outputs()[0].length).toBeLessThan(3000);
  expect(model.of('judge').map(({ messages }) => messages.at(-1).text.includes('a + b'))).toEqual([true, true]);
  expect((await pawl.cli(['report', goal.id])).stdout).toContain('Cost: unknown');
});

test('a model that never calls a tool stalls in three rounds', async ({ pawl }) => {
  const { goal } = await pawl.run(makeRepository(CALCULATOR), await scriptModel({ actor: () => say('All done!') }));

  expect(goal).toMatchObject({ stopReason: 'stalled', rounds: 3 });
});

test('a model that its provider does not know is a usage error, and no goal starts', async ({ pawl }) => {
  const { url } = await serving((_, response) => response.writeHead(404).end('{"error":"model \'qwne\' not found"}'));
  const env = { PAWL_MODEL: 'ollama/qwne', PAWL_BASE_URL: url };

  const { code, stderr, goal } = await pawl.run(makeRepository(CALCULATOR), { env });

  expect([code, goal?.id]).toEqual([2, undefined]);
  expect(stderr).toContain('ollama pull qwne');
});
