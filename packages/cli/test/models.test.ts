import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseModels } from '../src/models.ts';

const both = (access) => ({ actor: access, judge: access });
const direct = { model: 'anthropic/saved', apiKey: 'saved-key' };
const proxied = { model: 'openai/saved', baseUrl: 'https://proxy.example/v1', apiKey: 'proxy-key' };

test('with nothing chosen and no key, there is no model', async () => {
  expect(await chooseModels({}, {})).toBeUndefined();
});

test("a provider's key alone is enough", async () => {
  const { actor } = await chooseModels({ OPENAI_API_KEY: 'key' }, {});
  expect(actor).toEqual({ model: expect.stringMatching(/^openai\//), apiKey: 'key' });
});

test("a provider's key is not sent to an endpoint that names no model", async () => {
  expect(await chooseModels({ OPENAI_API_KEY: 'key', PAWL_BASE_URL: 'https://other.example' }, {})).toBeUndefined();
});

test('a flag comes before the environment, which comes before the saved choice', async () => {
  const env = { PAWL_MODEL: 'anthropic/env' };
  const chosen = async (env, flags) => (await chooseModels(env, flags, both(direct))).actor;

  expect(await chosen({}, {})).toEqual(direct);
  expect(await chosen(env, {})).toEqual({ ...direct, model: 'anthropic/env' });
  expect(await chosen(env, { model: 'anthropic/flag' })).toEqual({ ...direct, model: 'anthropic/flag' });
});

test('a key in the environment replaces the saved one', async () => {
  expect((await chooseModels({ ANTHROPIC_API_KEY: 'new' }, {}, both(direct))).actor.apiKey).toBe('new');
  expect((await chooseModels({ PAWL_API_KEY: 'new' }, {}, both(proxied))).actor).toEqual({ ...proxied, apiKey: 'new' });
});

test('a saved judge stays with the saved actor only', async () => {
  const saved = { actor: direct, judge: proxied };
  expect(await chooseModels({}, {}, saved)).toEqual(saved);
  expect((await chooseModels({}, { model: 'ollama/qwen' }, saved)).judge).toEqual({ model: 'ollama/qwen' });
});

test('a missing key or an unknown provider is named before anything is sent', async () => {
  await expect(chooseModels({}, { model: 'openai/x' }, both(direct))).rejects.toThrow('OPENAI_API_KEY');
  await expect(chooseModels({}, { model: 'nobody/x' })).rejects.toThrow('unknown provider');
});

test("the environment's key and endpoint do not follow --model to another provider", async () => {
  const env = { PAWL_MODEL: 'openai/x', PAWL_BASE_URL: 'https://proxy.example/v1', PAWL_API_KEY: 'key' };
  expect(await chooseModels(env, { model: 'ollama/qwen' })).toEqual(both({ model: 'ollama/qwen' }));
});

test('whatever is set, a saved key keeps to its endpoint, and a saved endpoint to its provider', async () => {
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const model = maybe('openai/a', 'anthropic/b', 'ollama/c', 'openai-compatible/d');
  const env = fc.record({
    PAWL_MODEL: model,
    PAWL_JUDGE_MODEL: model,
    PAWL_BASE_URL: maybe('https://other.example/v1'),
    PAWL_JUDGE_BASE_URL: maybe('https://judge.example/v1'),
    PAWL_API_KEY: maybe('pawl-key'),
    OPENAI_API_KEY: maybe('openai-key'),
  });
  const property = fc.asyncProperty(
    env,
    model,
    model,
    fc.constantFrom(direct, proxied),
    async (env, model, judgeModel, saved) => {
      const chosen = await chooseModels(env, { model, judgeModel }, both(saved)).catch(() => ({}));
      for (const access of Object.values(chosen)) {
        const sameProvider = access.model.split('/')[0] === saved.model.split('/')[0];
        if (access.apiKey === saved.apiKey) expect([sameProvider, access.baseUrl]).toEqual([true, saved.baseUrl]);
        if (access.baseUrl === proxied.baseUrl)
          expect([sameProvider, access.apiKey === 'openai-key']).toEqual([true, false]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
