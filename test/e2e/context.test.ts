import { expect } from 'vitest';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { bash, CALCULATOR, call, fixAdd, say, scriptModel, verdict } from './script.ts';

const WINDOW_TOKENS = 16_000;

/** A server with a small window, which Pawl learns of only by overflowing it. */
const inSmallWindow = (script) => (request) => {
  const tokens = Math.ceil(request.bytes / 4);
  if (tokens <= WINDOW_TOKENS) return script(request);
  const message = `This model's maximum context length is ${WINDOW_TOKENS} tokens. However, your messages resulted in ${tokens} tokens.`;
  return { error: { status: 400, message } };
};

const wholeText = ({ messages }) => messages.map(({ text }) => text).join('\n');

test('within a round, each request only appends to the one before', async ({ pawl }) => {
  const model = await scriptModel({
    actor: [bash('ls'), call('plan', { notes: 'Seen.' }), bash('cat src/*'), ...fixAdd],
  });
  await pawl.run(makeRepository(CALCULATOR), model);

  const bodies = model.of('actor').map(({ body }) => body);
  expect(bodies).toHaveLength(5);
  for (const [index, { messages, tools }] of bodies.slice(0, -1).entries()) {
    expect(bodies[index + 1].messages.slice(0, messages.length)).toEqual(messages);
    expect(bodies[index + 1].tools).toEqual(tools);
  }
  expect(model.of('actor')[0].bytes).toBeLessThan(10_000);
});

test('a round that overflows hides old output first and sums up second, and what the user said survives', async ({
  pawl,
}) => {
  let calls = 0;
  const steps = [...fixAdd];
  const model = await scriptModel(
    {
      actor: inSmallWindow(() => {
        calls += 1;
        if (calls === 1)
          return call('plan', { checklist: [{ text: 'Mend the sum', status: 'todo' }], notes: 'No floats.' });
        if (calls === 2) return call('ask_user', { question: 'Which style?' });
        if (calls <= 20) return bash(`yes output-${calls} | head -c 5000`);
        return calls <= 40 ? { text: 'Thinking aloud. '.repeat(200), ...bash(`echo ${calls}`) } : steps.shift();
      }),
      other: inSmallWindow(({ system }) => say(system.includes('notes') ? 'So far: only reading.' : 'Title')),
    },
    'openai-compatible/overflowing',
  );

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model, '--check', 'test -f src/add.js');
  await pawl.cli(['say', goal.id, 'Keep it terse.']);

  expect((await pawl.wait(goal.id)).status).toBe('completed');
  const compactions = (await pawl.events(goal.id))
    .map(({ type }) => type)
    .filter((type) => type.startsWith('context.'));
  expect([...new Set(compactions)]).toEqual(['context.trimmed', 'context.summarised']);
  const last = model.of('actor').at(-1);
  expect(last.messages[0].text).toBe(model.of('actor')[0].messages[0].text);
  expect(wholeText(last)).toMatch(/Keep it terse.*So far: only reading.*Mend the sum.*No floats/s);
  expect(wholeText(last).match(/Mend the sum/g)).toHaveLength(1);
});

test('a goal of 60 rounds finishes in a 16k window, and still knows what it was told in round 2', {
  timeout: 200_000,
}, async ({ pawl }) => {
  let round = 0;
  let steps = [];
  /** Every round adds to the plan. Every fourth lands files, and the others count as progress by a finding. */
  const nextRound = () => {
    const [text, evidence] = [`Step ${++round}`, `Found cause ${round}.`];
    const files = round % 4 === 0 ? `for part in a b c d; do seq 400 > step-${round}$part.txt; done; ` : '';
    const ledger = [{ title: text, value: 'low', status: 'open', reason: 'It can wait. '.repeat(20) }];
    return [
      ...(round === 2 ? [call('ask_user', { question: 'How do I name them?' })] : []),
      bash(`${files}echo ${evidence}`),
      call('plan', { checklist: [{ text, status: 'done', evidence }], ledger }),
      say(text),
    ];
  };
  const model = await scriptModel(
    {
      actor: inSmallWindow(() => {
        if (steps.length === 0) steps = nextRound();
        return steps.shift();
      }),
      judge: inSmallWindow(() => verdict(round < 60 ? 'continue' : 'done')),
    },
    'openai-compatible/small',
  );

  const { goal } = await pawl.run(makeRepository({ 'README.md': '' }), model, '--test', 'true', '--max-rounds', '60');
  await pawl.cli(['say', goal.id, 'Number the files from one.']);

  expect(await pawl.wait(goal.id)).toMatchObject({ status: 'completed', rounds: 60 });
  expect(await pawl.events(goal.id, 'round.landed')).toHaveLength(15);
  for (const role of ['actor', 'judge']) {
    expect(wholeText(model.of(role).at(-1))).toMatch(/Make the failing tests pass.*Number the files from one/s);
  }
});

test('gigabytes of output, and a diff of 50 MB, reach the models as bounded views', async ({ pawl }) => {
  const model = await scriptModel({
    actor: [
      bash("echo first; head -c 1000000000 /dev/zero; printf '\\377\\nlast'"),
      bash('yes $(seq 25) | head -c 50000000 > data.txt'),
      ...fixAdd,
    ],
    judge: [call('diff', { path: 'src/add.js' }), verdict('done')],
  });

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model);

  expect(goal.status).toBe('completed');
  expect(model.outputs()[0]).toMatch(/^first.*last$/s);
  expect(Math.max(...model.requests.map(({ bytes }) => bytes))).toBeLessThan(150_000);
  expect(model.of('judge')[0].messages[0].text).toMatch(/This diff is cut.*modified "src\/add.js"/s);
  expect(model.of('judge')[1].messages.at(-1).text).toContain('a + b');
});
