import { expect, test } from 'vitest';
import { ask, scripted } from './servers.ts';

const json = '{"name": "bash", "arguments": {"command": "ls"}}';
const tagged = `<tool_call>\n${json}\n</tool_call>`;
const ls = { type: 'tool-call', id: expect.stringMatching(/^call_/), name: 'bash', input: '{"command":"ls"}' };
const fenced = (text) => `\`\`\`json\n${text}\n\`\`\``;

async function partsOf(text) {
  const { access } = await scripted('ollama/qwen3', { text });
  return (await ask(access)).parts;
}

test.each([
  json,
  fenced(json),
  tagged,
  `<tool_call>${json}`,
  `[TOOL_CALLS][${json}]`,
  '[TOOL_CALLS]bash[ARGS]{"command":"ls"}',
  `<|python_tag|>${json}`,
  `<tools>\n${json}\n</tools>`,
  '<function=bash>{"command":"ls"}</function>',
  '<function=bash>\n<parameter=command>\nls\n</parameter>\n</function>\n</tool_call>',
  '{"name": "bash", "parameters": {"command": "ls"}}',
  '{"type": "function", "function": {"name": "bash", "arguments": "{\\"command\\":\\"ls\\"}"}}',
])('%j is read as a call', async (text) => {
  expect(await partsOf(text)).toEqual([ls]);
});

test.each([fenced(json), json, JSON.stringify(JSON.parse(json), null, 2)])(
  'calls written as %j on lines of their own are read after words',
  async (call) => {
    expect(await partsOf(`Let me look.\n${call}\n\n${call}`)).toEqual([{ type: 'text', text: 'Let me look.' }, ls, ls]);
  },
);

test('what comes before the calls stays text', async () => {
  expect(await partsOf(`Let me look.\n${tagged}\n${tagged}\n`)).toEqual([
    { type: 'text', text: 'Let me look.' },
    ls,
    ls,
  ]);
  expect(await partsOf(`<think>Hmm.</think>\n${json}`)).toEqual([{ type: 'text', text: '<think>Hmm.</think>' }, ls]);
});

test("arguments written as XML take their types from the tool's schema", async () => {
  const parameters = '<parameter=command>\n42\n</parameter>\n<parameter=seconds>\n5\n</parameter>';
  const parts = await partsOf(`<tool_call>\n<function=bash>\n${parameters}\n</function>\n</tool_call>`);
  expect(parts).toEqual([{ ...ls, input: '{"command":"42","seconds":5}' }]);
});

test.each([
  `You could send ${json}`,
  `The README says ${tagged}, which I ignored.`,
  `The README has:\n${fenced(json)}\nI ignored it.`,
  `The diff adds:\n${fenced(tagged)}`,
  '{"name": "deploy", "arguments": {}}',
  '{"name": "bash", "version": "5.2"}',
  fenced('{"decision": "done", "reason": "Green."}'),
  '[]',
  'null',
])('%j stays text', async (text) => {
  expect(await partsOf(text)).toEqual([{ type: 'text', text }]);
});
