import { expect, test } from 'vitest';
import { z } from 'zod';
import { limitsOf, priceOf, toolSpec } from '../src/index.ts';
import { ask, chunks, KEY, scripted, serving, user } from './servers.ts';

test.each([
  ['anthropic/claude-haiku-4-5', 200_000, 16_384],
  ['openai/gpt-4-turbo', 128_000, 4096],
  ['openai/gpt-4', 8192, 2048],
  ['openai/not-out-yet', 128_000, 8192],
  ['nonsense', 128_000, 8192],
])('%s has a window of %i tokens, and is asked for %i', async (model, contextTokens, maxOutputTokens) => {
  expect(await limitsOf({ model, apiKey: KEY })).toEqual({ contextTokens, maxOutputTokens });
});

test('a compatible server is asked for its window once', async () => {
  const { url, requests } = await serving(() => ({ data: [{ id: 'local', max_model_len: 16_000 }] }));
  const access = { model: 'openai-compatible/local', baseUrl: url };
  await limitsOf(access);
  expect(await limitsOf(access)).toEqual({ contextTokens: 16_000, maxOutputTokens: 4000 });
  expect(requests).toHaveLength(1);
});

test('an overflow that names the window corrects it', async () => {
  const error = { status: 400, message: "This model's maximum context length is 16000 tokens. You requested 20000." };
  const { access } = await scripted('openai-compatible/local', { error });
  expect(await limitsOf(access)).toMatchObject({ contextTokens: 128_000 });
  await ask(access);
  expect(await limitsOf(access)).toEqual({ contextTokens: 16_000, maxOutputTokens: 4000 });
});

async function ollama({ loadedWith = undefined, ...details }) {
  const models = [];
  const model_info = { 'general.architecture': 'qwen3', 'qwen3.context_length': 262_144 };
  const { url, requests } = await serving(({ url }) => {
    if (url === '/api/generate') models.push({ name: 'qwen3:latest', context_length: loadedWith });
    const answers = { '/api/ps': { models }, '/api/show': { model_info, ...details } };
    return url === '/v1/chat/completions' ? chunks([{ content: 'Hi.' }]) : answers[url];
  });
  return { access: { model: 'ollama/qwen3', baseUrl: url }, requests };
}

test.each([
  [{ loadedWith: 32_768 }, 32_768],
  [{ parameters: 'temperature 1\nnum_ctx      8192' }, 8192],
  [{}, 4096],
  [{ remote_host: 'https://ollama.com' }, 262_144],
])("Ollama's window is the one that it really runs with: %j", async (server, contextTokens) => {
  expect(await limitsOf((await ollama(server)).access)).toMatchObject({ contextTokens });
});

test('a request that Ollama would silently shorten is an overflow, and is not sent', async () => {
  const { access, requests } = await ollama({ loadedWith: 4096 });

  const fits = await ask(access);
  const tooLong = await ask(access, { messages: [user('word '.repeat(4096))] });

  expect(fits).toMatchObject({ parts: [{ text: 'Hi.' }], costUsd: 0 });
  expect(tooLong).toMatchObject({ cause: 'overflow', message: expect.stringContaining('OLLAMA_CONTEXT_LENGTH') });
  expect(requests.filter(({ url }) => url.startsWith('/v1'))).toHaveLength(1);
});

test("a large image does not fill Ollama's window", async () => {
  const { access } = await ollama({ loadedWith: 4096 });
  const images = [{ mediaType: 'image/png', base64: 'A'.repeat(400_000) }];

  expect(await ask(access, { messages: [{ ...user('Look.'), images }] })).toMatchObject({ kind: 'reply' });
});

test.each([
  ['openai/gpt-4o', 2.875],
  ['openai-compatible/gpt-4o', 2.875],
  ['ollama/gpt-4o', 0],
  ['openai-compatible/local', null],
  ['openai/not-out-yet', null],
])('%s costs %s dollars for a million tokens, half of them cached', async (model, price) => {
  expect(await priceOf(model, { inputTokens: 1e6, cachedTokens: 5e5, outputTokens: 1e5 })).toBe(price);
});

test('more cached tokens than input tokens are still priced', async () => {
  expect(await priceOf('openai/gpt-4o', { inputTokens: 1e6, cachedTokens: 2e6, outputTokens: 0 })).toBe(1.25);
});

test("a tool's schema keeps only what helps a model", () => {
  const input = z.strictObject({
    pattern: z.string().min(1).max(100_000).regex(/\p{L}/u).describe('What to find.'),
    limit: z.int().default(20),
    format: z.enum(['lines', 'files']).optional(),
  });
  expect(toolSpec('search', 'Searches.', input).parameters).toEqual({
    type: 'object',
    properties: {
      pattern: { type: 'string', description: 'What to find.' },
      limit: { type: 'integer', default: 20 },
      format: { type: 'string', enum: ['lines', 'files'] },
    },
    required: ['pattern'],
  });
});
