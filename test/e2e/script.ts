/** The words in which a test tells its story: this repository, this actor, this judge. */
import { startScriptedModel } from '@pawl/scripted-model';
import { onTestFinished } from 'vitest';

export const call = (name, input) => ({ calls: [{ name, input }] });
export const bash = (command) => call('bash', { command });
export const write = (path, content) => call('write', { path, content });
export const say = (text) => ({ text });
export const verdict = (decision, rest = {}) => call('verdict', { decision, reason: `Scripted ${decision}.`, ...rest });

export const nodeTest = (name, source, assertion) =>
  `import test from 'node:test';\nimport assert from 'node:assert';\nimport { ${name} } from '${source}';\n` +
  `test('${name}', () => ${assertion});\n`;

/** `add` is wrong, and its test fails. `mul` is right. */
export const CALCULATOR = {
  'package.json': '{ "name": "calculator", "type": "module" }\n',
  'src/add.js': 'export const add = (a, b) => a - b;\n',
  'src/mul.js': 'export const mul = (a, b) => a * b;\n',
  'test/add.test.js': nodeTest('add', '../src/add.js', 'assert.equal(add(2, 3), 5)'),
  'test/mul.test.js': nodeTest('mul', '../src/mul.js', 'assert.equal(mul(2, 3), 6)'),
};

export const FIXED_ADD = 'export const add = (a, b) => a + b;\n';
export const fixAdd = [
  call('edit', { path: 'src/add.js', oldText: 'a - b', newText: 'a + b' }),
  say('Make add return the sum'),
];
export const breakMul = [bash("sed -i 's/a \\* b/a \\/ b/' src/mul.js"), say('Simplify mul')];
export const addNote = (name) => [write(`${name}.txt`, `${name}\n`), say(`Add the note ${name}`)];

/** A step that answers only once the test lets it. */
export function gate(answer) {
  const [reached, opened] = [Promise.withResolvers(), Promise.withResolvers()];
  const step = async () => {
    reached.resolve();
    await opened.promise;
    return answer;
  };
  return Object.assign(step, { reached: reached.promise, open: opened.resolve });
}

/**
 * Each role's script is a function of the request, or a list of answers and such functions.
 * Past its list, the actor ends its round and the judge says done.
 */
export async function scriptModel(
  { actor = [], judge = [], other = [] } = {},
  provider = 'openai-compatible/scripted',
  address = {},
) {
  const scripts = { actor, judge, other };
  const turns = { actor: 0, judge: 0, other: 0 };
  const last = { actor: say('Nothing more to do.'), judge: verdict('done'), other: say('A scripted title') };
  const model = await startScriptedModel((request) => {
    const script = scripts[request.role];
    const step = Array.isArray(script) ? (script[turns[request.role]++] ?? last[request.role]) : script;
    return typeof step === 'function' ? step(request) : step;
  }, address);
  onTestFinished(() => model.close());

  const of = (role) => model.requests.filter((request) => request.role === role);
  return {
    ...model,
    of,
    env: { PAWL_MODEL: provider, PAWL_BASE_URL: model.url, PAWL_API_KEY: 'sk-scripted-key' },
    /** What opened each of the actor's rounds. */
    prompts: () => [...new Set(of('actor').map(({ messages }) => messages[0].text))],
    /** What the actor's tools returned, in order. */
    outputs: () =>
      of('actor').flatMap(({ messages }) => (messages.at(-1).role === 'tool' ? [messages.at(-1).text] : [])),
  };
}
