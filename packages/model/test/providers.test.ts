import { expect, test } from 'vitest';
import { answered, ask, bash, chatCall, chunks, KEY, scripted, serving, user } from './servers.ts';

const ls = { name: 'bash', input: { command: 'ls' } };

/** Two calls in a row, the second with the first one's reply and results. */
async function converse(access) {
  const reply = await ask(access);
  await ask(access, { messages: [user('Go.'), ...answered(reply)] });
  return reply;
}

const isMarked = (value) => JSON.stringify(value).includes('"cache_control":{"type":"ephemeral"}');

test.each(['anthropic/claude-sonnet-4-5', 'openrouter/anthropic/claude-sonnet-4.5'])(
  "%s caches the system prompt and the end, and marks the previous request's end only when it is out of reach",
  async (model) => {
    const { access, requests } = await scripted(model, { calls: [ls] }, { calls: Array(10).fill(ls) });
    const messages = [user('Go.')];
    for (let call = 0; call < 3; call++) messages.push(...answered(await ask(access, { messages })));

    const marks = requests.map(({ body }) => {
      const turns = body.system
        ? [body.system, ...body.messages.map(({ content }) => content)]
        : body.messages.map(({ content }) => content);
      return turns.flatMap((content, place) => (isMarked(content) ? [place] : []));
    });
    expect(marks).toEqual([[0], [0], [0, 3]]);
    for (const { body } of requests) expect(body.cache_control).toEqual({ type: 'ephemeral' });
  },
);

test("Anthropic's cache writes count as input, and are priced at their own rate", async () => {
  const usage = { input_tokens: 1000, cache_read_input_tokens: 10_000, cache_creation_input_tokens: 2000 };
  const { url } = await serving(() => [
    { type: 'message_start', message: { usage } },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 100 } },
    { type: 'message_stop' },
  ]);

  const reply = await ask({ model: 'anthropic/claude-sonnet-4-5', baseUrl: url, apiKey: KEY });

  expect(reply.tokens).toEqual({ inputTokens: 13_000, cachedTokens: 10_000, outputTokens: 100 });
  expect(reply.costUsd).toBeCloseTo((1000 * 3 + 10_000 * 0.3 + 2000 * 3.75 + 100 * 15) / 1e6, 8);
});

test('OpenAI stores nothing, gets a cache key, and gets its encrypted reasoning back', async () => {
  const { access, requests } = await scripted('openai/gpt-5', { reasoning: 'Hmm.', calls: [ls] });

  const reply = await converse(access);

  expect(requests[1].body).toMatchObject({ store: false, prompt_cache_key: 'goal-1', max_output_tokens: 1000 });
  const { reasoningEncryptedContent } = reply.parts[0].providerData.openai;
  expect(requests[1].body.input[2]).toMatchObject({ type: 'reasoning', encrypted_content: reasoningEncryptedContent });
  expect(await ask(access, { cacheKey: 'k'.repeat(100) })).toMatchObject({ kind: 'reply' });
});

test("OpenAI's cache writes are priced at their own rate", async () => {
  const costOf = async (cache_write_tokens) => {
    const usage = {
      input_tokens: 1000,
      input_tokens_details: { cached_tokens: 0, cache_write_tokens },
      output_tokens: 1,
    };
    const { url } = await serving(() => [{ type: 'response.completed', response: { usage } }]);
    return (await ask({ model: 'openai/gpt-6.1-sol', baseUrl: url, apiKey: KEY })).costUsd;
  };
  expect(await costOf(1000)).toBeGreaterThan(await costOf(0));
});

test.each(['openai/gpt-5', 'openai-compatible/gpt-5', 'openai-compatible/o3', 'anthropic/claude-sonnet-4-5'])(
  "%s reads a failed command's output as it was printed",
  async (model) => {
    const { access, requests } = await scripted(model, { calls: [ls] });

    await ask(access, { messages: [user('Go.'), ...answered(await ask(access), 'a "b"\nc', true)] });

    expect(requests[1].messages.at(-1).text).toBe('a "b"\nc');
  },
);

test('a Responses gateway that sends only finished items is understood', async () => {
  const items = [
    { type: 'message', id: 'm', phase: 'commentary', content: [{ type: 'output_text', text: 'Looking.' }] },
    { type: 'function_call', id: 'f', call_id: 'call_1', name: 'bash', arguments: '{}' },
  ];
  const { url, requests } = await serving(() => [
    { type: 'response.created', response: { id: 'r' } },
    ...items.map((item, output_index) => ({ type: 'response.output_item.done', output_index, item })),
    { type: 'response.completed', response: { usage: { input_tokens: 9, output_tokens: 1 } } },
  ]);

  const reply = await converse({ model: 'openai/gpt-5', baseUrl: url, apiKey: KEY });

  expect(reply).toMatchObject({ parts: [{ text: 'Looking.' }, { id: 'call_1' }], tokens: { inputTokens: 9 } });
  expect(requests[1].body.input[2]).toMatchObject({ role: 'assistant', phase: 'commentary' });
});

test('Gemini gets its thought signature back, and the results of parallel calls in one turn', async () => {
  const functionCall = { name: 'bash', args: { command: 'ls' } };
  const content = { role: 'model', parts: [{ functionCall, thoughtSignature: 'signed' }, { functionCall }] };
  const usageMetadata = {
    promptTokenCount: 900,
    cachedContentTokenCount: 800,
    candidatesTokenCount: 5,
    thoughtsTokenCount: 20,
  };
  const { url, requests } = await serving(() => [{ candidates: [{ content, finishReason: 'STOP' }], usageMetadata }]);

  const reply = await converse({ model: 'google/gemini-3.8-flash', baseUrl: url, apiKey: KEY });

  expect(reply.tokens).toEqual({ inputTokens: 900, cachedTokens: 800, outputTokens: 25 });
  expect(reply.costUsd).toBeGreaterThan(0);
  expect(requests[1]).toMatchObject({
    url: '/models/gemini-3.8-flash:streamGenerateContent?alt=sse',
    headers: { 'x-goog-api-key': KEY },
    body: {
      tools: [{ functionDeclarations: [{ name: 'bash', parametersJsonSchema: bash.parameters }] }],
      contents: [{ role: 'user' }, content, { parts: Array(2).fill({ functionResponse: { name: 'bash' } }) }],
    },
  });
});

test("DeepSeek's cache hits are counted, and its reasoning goes back", async () => {
  const usage = { prompt_tokens: 100, prompt_cache_hit_tokens: 64, completion_tokens: 10 };
  const { url, requests } = await serving(() =>
    chunks([{ reasoning_content: 'Hmm.' }, chatCall('a')], 'tool_calls', usage),
  );

  const reply = await converse({ model: 'deepseek/deepseek-v4-pro', baseUrl: url, apiKey: KEY });

  expect(reply.tokens).toEqual({ inputTokens: 100, cachedTokens: 64, outputTokens: 10 });
  expect(requests[1].body.messages[2].reasoning_content).toBe('Hmm.');
});

test("OpenRouter's own cost is used, and its reasoning details go back whole", async () => {
  const detail = { type: 'reasoning.text', index: 0, format: 'anthropic-claude-v1' };
  const sealed = { type: 'reasoning.encrypted', index: 1, data: 'opaque' };
  const deltas = [
    { reasoning: 'Hm', reasoning_details: [{ ...detail, text: 'Hm' }] },
    { reasoning: 'm.', reasoning_details: [{ ...detail, text: 'm.' }] },
    { reasoning_details: [{ ...detail, signature: 'signed' }, sealed] },
    chatCall('a'),
  ];
  const usage = { prompt_tokens: 100, completion_tokens: 10, cost: 0.25 };
  const { url, requests } = await serving(() => chunks(deltas, 'tool_calls', usage));

  const reply = await converse({ model: 'openrouter/anthropic/claude-sonnet-4.5', baseUrl: url, apiKey: KEY });

  expect(reply.costUsd).toBe(0.25);
  const { messages } = requests[1].body;
  expect(messages[2].reasoning_details).toEqual([{ ...detail, text: 'Hmm.', signature: 'signed' }, sealed]);
});

test('OpenRouter gets no breakpoints for other models, and adds the cost of a key that the user brought', async () => {
  const usage = {
    prompt_tokens: 9,
    completion_tokens: 1,
    cost: 0.5,
    is_byok: true,
    cost_details: { upstream_inference_cost: 10 },
  };
  const { url, requests } = await serving(() => chunks([{ content: 'Hi.' }], 'stop', usage));
  expect(await ask({ model: 'openrouter/openai/gpt-5', baseUrl: url, apiKey: KEY })).toMatchObject({ costUsd: 10.5 });
  expect(isMarked(requests[0].body)).toBe(false);
});

test.each(['reasoning', 'reasoning_content'])('reasoning that came as %s goes back as that alone', async (field) => {
  const { url, requests } = await serving(() => chunks([{ [field]: 'Hmm.' }, chatCall('a')], 'tool_calls'));

  await converse({ model: 'openai-compatible/local', baseUrl: url });

  const { tool_calls: _, ...message } = requests[1].body.messages[2];
  expect(message).toEqual({ role: 'assistant', content: null, [field]: 'Hmm.' });
  expect(requests[1].headers.authorization).toBeUndefined();
});

test('a reply that Gemini pauses is cut, and costs no second request', async () => {
  const paused = { content: { parts: [{ text: 'So' }] }, finishReason: 'CONTINUATION', continuationToken: 'more' };
  const { url, requests } = await serving(() => [{ candidates: [paused] }]);
  expect(await ask({ model: 'google/gemini-4-argon', baseUrl: url, apiKey: KEY })).toMatchObject({ cause: 'cut' });
  expect(requests).toHaveLength(1);
});
