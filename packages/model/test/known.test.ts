import { expect, test } from 'vitest';
import { isDisowned, refuseUnknownModels } from '../src/known.ts';
import { checkAccess } from '../src/settings.ts';
import { KEY, serving } from './servers.ts';

const answering = (status, body) => serving((_, response) => response.writeHead(status).end(JSON.stringify(body)));

test.for([
  ['anthropic/nope', '/models/nope', 'x-api-key', { error: { type: 'not_found_error', message: 'model: nope' } }],
  ['openai/nope', '/models/nope', 'authorization', { error: { message: "The model 'nope' does not exist" } }],
  ['google/nope', '/models/nope', 'x-goog-api-key', { error: { message: 'models/nope is not found' } }],
  ['ollama/nope', '/api/show', 'authorization', { error: "model 'nope' not found" }],
])('%s is disowned by a 404 that names it', async ([model, path, keyHeader, body]) => {
  const { url, requests } = await answering(404, body);

  expect(await isDisowned(checkAccess({ model, baseUrl: url, apiKey: KEY }))).toBe(true);
  expect(requests[0].url).toContain(path);
  expect(requests[0].headers[keyHeader]).toContain(KEY);
});

test.for([
  [200, { id: 'qwen3' }],
  [403, { error: 'qwen3 needs a scope' }],
  [404, { error: 'Not found' }],
])('an answer of %i %j refuses nothing', async ([status, body]) => {
  const { url, requests } = await answering(status, body);
  const access = { model: 'ollama/qwen3', baseUrl: url };

  await refuseUnknownModels([access, access]);

  expect(requests).toHaveLength(1);
});

test("a gateway in a provider's place is not asked", async () => {
  const { url, requests } = await answering(404, { error: 'nope' });

  await refuseUnknownModels([{ model: 'openai/nope', baseUrl: url, apiKey: KEY }]);

  expect(requests).toEqual([]);
});
