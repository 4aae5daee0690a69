import { expect, test } from 'vitest';
import { priceOf } from '../src/index.ts';
import { checkAccess, discoverModel, modelsFrom, providers } from '../src/settings.ts';
import { serving } from './servers.ts';

const own = { PAWL_MODEL: 'openai/gpt-5', PAWL_BASE_URL: 'https://gateway.example/v1', PAWL_API_KEY: 'actor-key' };
const actor = { model: 'openai/gpt-5', baseUrl: 'https://gateway.example/v1', apiKey: 'actor-key' };

test('there are no models until PAWL_MODEL is set', () => {
  expect(modelsFrom({ PAWL_MODEL: ' ', OPENAI_API_KEY: 'key' })).toBeUndefined();
});

test.each([
  [{}, actor],
  [{ PAWL_JUDGE_MODEL: 'openai/gpt-5-mini' }, { ...actor, model: 'openai/gpt-5-mini' }],
  [{ PAWL_JUDGE_API_KEY: 'judge-key' }, { ...actor, apiKey: 'judge-key' }],
  [
    { PAWL_JUDGE_MODEL: 'google/g', GEMINI_API_KEY: 'google-key\r\n' },
    { model: 'google/g', apiKey: 'google-key' },
  ],
  [{ PAWL_JUDGE_BASE_URL: 'https://other.example' }, { model: 'openai/gpt-5', baseUrl: 'https://other.example' }],
])("the judge has the actor's key only at the actor's endpoint: %j", (env, judge) => {
  expect(modelsFrom({ ...own, ...env })).toEqual({ actor, judge });
});

test("a compatible server is never given OpenAI's key", () => {
  const env = { PAWL_MODEL: 'openai-compatible/m', PAWL_BASE_URL: 'http://box/v1', OPENAI_API_KEY: 'key' };
  expect(modelsFrom(env).actor.apiKey).toBeUndefined();
});

test.each([
  ['box', 'http://box:11434'],
  ['box:80', 'http://box'],
  [':5000', 'http://127.0.0.1:5000'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  ['https://box/', 'https://box'],
])('OLLAMA_HOST=%s means %s', (OLLAMA_HOST, baseUrl) => {
  expect(modelsFrom({ PAWL_MODEL: 'ollama/qwen3', OLLAMA_HOST }).actor.baseUrl).toBe(baseUrl);
});

test.each([
  [{ model: 'gpt-5' }, 'provider/model'],
  [{ model: 'openai/' }, 'provider/model'],
  [{ model: 'constructor/x' }, 'unknown provider "constructor"'],
  [{ model: 'anthropic/x' }, 'Set ANTHROPIC_API_KEY'],
  [{ model: 'anthropic/x', apiKey: 'secret\nkey' }, 'line break'],
  [{ model: 'openai-compatible/x' }, 'Set PAWL_BASE_URL'],
  [{ model: 'openai-compatible/x', baseUrl: 'localhost:8000' }, 'not an http or https address'],
  [{ model: 'openai-compatible/x', baseUrl: 'https://me:secret@box/v1' }, 'password'],
])('%j is refused with a message that holds no secret', (access, message) => {
  const fault = { kind: 'invalid', message: expect.stringContaining(message) };
  expect(() => checkAccess(access)).toThrow(expect.objectContaining(fault));
  expect(() => checkAccess(access)).not.toThrow('secret');
});

test.each(Object.entries(providers).filter(([, { needsKey }]) => needsKey))(
  'a key for %s leads to a model with a known price',
  async (name, { keyVariables }) => {
    const { url } = await serving(() => undefined);
    const access = await discoverModel({ [keyVariables[0]]: 'key', OLLAMA_HOST: url });
    expect(checkAccess(access)).toMatchObject({ provider: name, apiKey: 'key' });
    expect(await priceOf(access.model, { inputTokens: 1, cachedTokens: 0, outputTokens: 1 })).toBeGreaterThan(0);
  },
);

test('with no key, an Ollama model that can call tools is found', async () => {
  const { url } = await serving(({ url, body }) =>
    url === '/api/tags'
      ? { models: [{ name: 'embed:latest' }, { name: 'qwen3:8b' }] }
      : { capabilities: body.model === 'qwen3:8b' ? ['completion', 'tools'] : ['embedding'] },
  );
  expect(await discoverModel({ OLLAMA_HOST: url })).toEqual({ model: 'ollama/qwen3:8b', baseUrl: url });
});

test('with no key and no Ollama, nothing is found', async () => {
  const { url } = await serving(() => undefined);
  expect(await discoverModel({ OLLAMA_HOST: url })).toBeUndefined();
});
