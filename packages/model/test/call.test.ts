import { describe, expect, test } from 'vitest';
import { answered, ask, callsIn, chatCall, chunks, KEY, MODELS, scripted, serving, user } from './servers.ts';

const ls = { name: 'bash', input: { command: 'ls' } };

describe.each(MODELS)('%s', (model) => {
  test('holds a conversation with reasoning, text and parallel calls', async () => {
    const usage = { input: 1000, cached: 900, output: 50 };
    const first = { reasoning: 'Hmm.', text: 'Looking 👀', calls: [ls, ls], usage };
    const { access, requests } = await scripted(model, first, { text: 'Done.' });

    const reply = await ask(access);
    const next = await ask(access, { messages: [user('Go.'), ...answered(reply), user('And?')] });

    expect(reply).toMatchObject({
      parts: [
        { type: 'reasoning', text: 'Hmm.' },
        { type: 'text', text: 'Looking 👀' },
        { type: 'tool-call', name: 'bash', input: '{"command":"ls"}' },
        { type: 'tool-call', name: 'bash', input: '{"command":"ls"}' },
      ],
      tokens: { inputTokens: 1000, cachedTokens: 900, outputTokens: 50 },
      truncated: false,
    });
    expect(next).toMatchObject({ parts: [{ text: 'Done.' }] });
    expect(requests[1]).toMatchObject({ role: 'actor', apiKey: KEY, system: 'Be brief.', tools: ['bash'] });
    expect(requests[1].messages.map(({ role, text }) => `${role}: ${text}`)).toEqual([
      'user: Go.',
      'assistant: Looking 👀',
      'tool: ok',
      'tool: ok',
      'user: And?',
    ]);
    expect(JSON.stringify(requests[1].body)).toContain('Hmm.');
  });

  test('needs no tools and no system prompt', async () => {
    const { access, requests } = await scripted(model, { text: 'A title' });
    expect(await ask(access, { tools: [], system: '' })).toMatchObject({ parts: [{ text: 'A title' }] });
    expect(requests[0].role).toBe('other');
  });

  test('hands back broken calls as written, and every provider accepts the conversation afterwards', async () => {
    const calls = [
      { name: 'bash', input: '{"command": "ls' },
      { name: 'no such<|tool|>', input: '[1]' },
    ];
    const { access } = await scripted(model, { reasoning: 'Hmm.', text: ' ', calls }, { reasoning: 'So.' }, {});

    const [broken, thoughtOnly, empty] = [await ask(access), await ask(access), await ask(access)];

    expect(callsIn(broken)).toMatchObject(calls);
    const messages = [
      user(''),
      ...answered(broken, '', true),
      ...answered(thoughtOnly),
      user('Half an emoji: \ud83d'),
      ...answered(empty),
      user('Well?'),
    ];
    for (const other of MODELS) {
      const next = await scripted(other, { text: 'Fine.' });
      expect(await ask(next.access, { messages })).toMatchObject({ kind: 'reply' });
      expect(next.requests[0].messages.every(({ text }) => text.isWellFormed())).toBe(true);
    }
  });

  test('has no tokens and no cost when the server reports no usage', async () => {
    const { access } = await scripted(model, { text: 'Hi.', usage: null });
    expect(await ask(access)).toMatchObject({ kind: 'reply', tokens: null, costUsd: null });
  });

  test('makes one attempt at a busy server, and says how long to wait', async () => {
    const error = { status: 429, message: 'Slow down.', headers: { 'retry-after': '17' } };
    const { access, requests } = await scripted(model, { error });
    expect(await ask(access)).toMatchObject({ cause: 'busy', retryAfterMs: 17_000 });
    expect(requests).toHaveLength(1);
  });

  test('reports a dropped connection as cut', async () => {
    const { access } = await scripted(model, { cut: true });
    expect(await ask(access)).toMatchObject({ cause: 'cut' });
  });

  test('rejects when the signal aborts a call in flight', async () => {
    const { access, requests } = await scripted(model, { hang: true });
    const stop = new AbortController();
    const call = ask(access, {}, stop.signal);
    await expect.poll(() => requests).toHaveLength(1);
    stop.abort(new Error('Paused.'));
    await expect(call).rejects.toThrow('Paused.');
  });
});

test('a call that is already aborted sends nothing', async () => {
  const { access, requests } = await scripted('openai-compatible/local', { text: 'Hi.' });
  await expect(ask(access, {}, AbortSignal.abort(new Error('Paused.')))).rejects.toThrow('Paused.');
  expect(requests).toEqual([]);
});

test('missing, malformed and repeated call ids become unique ones, and good ones stay', async () => {
  const ids = ['call_0', 'call_0', undefined, 'functions.bash:0', 'x'.repeat(80)];
  const { url } = await serving(() => chunks(ids.map(chatCall), 'tool_calls'));
  const access = { model: 'openai-compatible/local', baseUrl: url };

  const first = await ask(access);
  const second = await ask(access, { messages: [user('Go.'), ...answered(first)] });

  const given = [...callsIn(first), ...callsIn(second)].map(({ id }) => id);
  expect(given[0]).toBe('call_0');
  expect(new Set(given).size).toBe(10);
  for (const id of given) expect(id).toMatch(/^[\w-]{1,40}$/);
});

test.each([
  ['length', { truncated: true, parts: [{ text: 'So' }] }],
  [
    'content_filter',
    { truncated: false, parts: [{ text: 'So' }, { text: expect.stringContaining('content filter') }] },
  ],
])('a reply that stops for %s says so', async (reason, expected) => {
  const { url } = await serving(() => chunks([{ content: 'So' }], reason));
  expect(await ask({ model: 'openai-compatible/local', baseUrl: url })).toMatchObject(expected);
});

test('calls share one connection', async () => {
  const { url, requests } = await serving(() => chunks([{ content: 'Hi.' }]));
  for (let call = 0; call < 3; call++) {
    await ask({ model: 'openai-compatible/local', baseUrl: url });
    await new Promise(setImmediate);
  }
  expect(requests.map(({ port }) => port)).toEqual(Array(3).fill(requests[0].port));
});
