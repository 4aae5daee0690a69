import { afterEach, expect, test, vi } from 'vitest';
import { ask, events, KEY, MODELS, scripted, serving } from './servers.ts';

afterEach(() => vi.unstubAllEnvs());

const EVERY_MODEL = [...MODELS, 'google/gemini-3.8-flash'];

async function against(model, answer) {
  const { url } = await serving(answer);
  return ask({ model, baseUrl: url, apiKey: KEY });
}

const refusal = (model, status, error, headers = {}) =>
  against(model, (_, response) => response.writeHead(status, headers).end(JSON.stringify({ error })));

test.each([
  [{ 'retry-after': '1.5' }, 1500],
  [{ 'retry-after': '2', 'retry-after-ms': '1234' }, 1234],
  [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, 0],
  [{ 'retry-after': 'soon' }, null],
  [{}, null],
])('%j means a wait of %s ms', async (headers, retryAfterMs) => {
  expect(await refusal('openai/gpt-5', 503, 'Busy.', headers)).toMatchObject({ cause: 'busy', retryAfterMs });
});

test('a date in Retry-After is the time until then', async () => {
  const headers = { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() };
  const { retryAfterMs } = await refusal('openai/gpt-5', 429, 'Busy.', headers);
  expect(retryAfterMs / 60_000).toBeCloseTo(60, 0);
});

test("Google's limit per minute is a wait, though it reads like an empty account", async () => {
  const error = { message: 'You exceeded your current quota.', details: [{ retryDelay: '17s' }] };
  expect(await refusal('google/gemini-3.8-flash', 429, error)).toMatchObject({ cause: 'busy', retryAfterMs: 17_000 });
});

test.each([
  ['openai/gpt-5', 401, `Incorrect API key provided: ${KEY}`, /refused the API key.*OPENAI_API_KEY/],
  ['google/gemini-3.8-flash', 400, 'API key not valid. Please pass a valid API key.', /GEMINI_API_KEY/],
  ['anthropic/claude-nope', 404, 'model: claude-nope', /not a model that the server knows/],
  ['openrouter/a/b', 400, 'a/b is not a valid model ID', /not a model that the server knows/],
  ['ollama/qwen3', 404, 'model "qwen3" not found', /ollama pull qwen3/],
  ['openai/gpt-5', 429, 'You exceeded your current quota, please check your plan.', /no credit/],
  ['anthropic/claude-sonnet-4-5', 400, 'Your credit balance is too low to access the API.', /no credit/],
  ['deepseek/deepseek-v4-pro', 402, 'Insufficient Balance', /no credit/],
  ['openai-compatible/local', 400, 'tools\u001b[2J are\nunsupported', /said: 400 tools \[2J are unsupported$/],
])('%s answering %i "%s" is refused, with a remedy', async (model, status, message, remedy) => {
  const failure = await refusal(model, status, { message });
  expect(failure).toMatchObject({ cause: 'refused', message: expect.stringMatching(remedy) });
  expect(failure.message).toContain(`${model} at http://127.0.0.1:`);
  expect(failure.message).not.toContain(KEY);
});

test.each([
  ['anthropic/claude-sonnet-4-5', 400, 'prompt is too long: 213462 tokens > 200000 maximum'],
  ['anthropic/claude-sonnet-4-5', 400, 'input length and `max_tokens` exceed context limit: 190000 + 16384 > 200000'],
  ['anthropic/claude-sonnet-4-5', 413, 'Request exceeds the maximum allowed number of bytes.'],
  ['openai/gpt-5', 400, 'Your input exceeds the context window of this model.'],
  ['openai/gpt-5', 429, 'Request too large for gpt-5 on tokens per min (TPM): Limit 30000, Requested 40000.'],
  ['google/gemini-3.8-flash', 400, 'The input token count (1196265) exceeds the maximum number of tokens allowed'],
  ['deepseek/deepseek-v4-pro', 400, "This model's maximum context length is 131072 tokens."],
  ['openrouter/a/b', 400, "This endpoint's maximum context length is 32768 tokens."],
  ['openai-compatible/local', 500, 'the request exceeds the available context size, try increasing it'],
])('%s answering %i "%s" is an overflow', async (model, status, message) => {
  expect(await refusal(model, status, { message })).toMatchObject({ cause: 'overflow' });
});

const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
const tooLong = { type: 'error', sequence_number: 1, code: 'context_length_exceeded', message: 'Too long.' };
const upstream = { error: { code: 502, message: 'Upstream failed.' } };
const said = { choices: [{ delta: { content: 'So' } }] };

test.each([
  ['anthropic/claude-sonnet-4-5', [overloaded], 'busy'],
  [
    'openai/gpt-5',
    [{ type: 'response.created', response: { id: 'r', created_at: 1, model: 'm' } }, tooLong],
    'overflow',
  ],
  ['openrouter/a/b', [upstream], 'busy'],
  ['openrouter/a/b', [said, upstream], 'cut'],
])('an error inside the stream of %s is read: %j is %s', async (model, stream, cause) => {
  expect(await against(model, () => stream)).toMatchObject({ cause });
});

test.each(EVERY_MODEL)('a stream from %s that ends cleanly with no finish is cut', async (model) => {
  const opening = {
    anthropic: { type: 'message_start', message: { usage: { input_tokens: 1 } } },
    openai: { type: 'response.output_text.delta', item_id: 'm', delta: 'So' },
    google: { candidates: [{ content: { parts: [{ text: 'So' }] } }] },
  };
  expect(await against(model, () => [opening[model.split('/')[0]] ?? said])).toMatchObject({ cause: 'cut' });
});

test('silence before or during a reply is cut', async () => {
  vi.stubEnv('PAWL_MODEL_SILENCE_SECONDS', '0.2');
  const { access } = await scripted('anthropic/claude-sonnet-4-5', { hang: true });
  const stalls = (_, response) => response.writeHead(200).write(events([said]));

  const failures = await Promise.all([ask(access), against('openai-compatible/local', stalls)]);

  expect(failures).toMatchObject(
    Array(2).fill({ cause: 'cut', message: expect.stringContaining('nothing for 0.2 s') }),
  );
});

test.each(EVERY_MODEL)('%s is down when nothing listens', async (model) => {
  const { access, close } = await scripted(model, {});
  await close();
  expect(await ask(access)).toMatchObject({ cause: 'down', message: expect.stringContaining('ECONNREFUSED') });
});

test.each(EVERY_MODEL)('a redirect from %s is refused, and its target hears nothing', async (model) => {
  const elsewhere = await serving(() => ({}));
  const failure = await refusal(model, 307, 'Moved.', { location: elsewhere.url });
  expect(failure).toMatchObject({ cause: 'refused', message: expect.stringContaining('redirect') });
  expect(elsewhere.requests).toEqual([]);
});

test.each(EVERY_MODEL)('a web page in place of %s points at the base URL', async (model) => {
  const page = (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>');
  expect(await against(model, page)).toMatchObject({ cause: 'refused', message: expect.stringContaining('base URL') });
});

test.each([204, 304, 999])('the odd status %i is a failure like any other', async (status) => {
  expect(await refusal('openai-compatible/local', status, 'Odd.')).toMatchObject({ kind: 'failure' });
});

test('unusable settings are a failure, not an exception', async () => {
  expect(await ask({ model: 'gpt-5' })).toMatchObject({
    cause: 'refused',
    message: expect.stringContaining('provider/model'),
  });
});

test.each(EVERY_MODEL)('an abort in the middle of a reply from %s rejects, and hangs up', async (model) => {
  const stop = new AbortController();
  const { promise: hungUp, resolve } = Promise.withResolvers();
  const { url } = await serving((request, response) => {
    if (request.url.startsWith('/api/')) return;
    response.on('close', resolve).writeHead(200);
    response.write(': thinking\n\n', () => setTimeout(() => stop.abort(new Error('Paused.')), 20));
  });
  await expect(ask({ model, baseUrl: url, apiKey: KEY }, {}, stop.signal)).rejects.toThrow('Paused.');
  await hungUp;
});

test('a failed TLS handshake is down, since nothing was sent', async () => {
  const { access } = await scripted('openai/gpt-5', {});
  expect(await ask({ ...access, baseUrl: access.baseUrl.replace('http:', 'https:') })).toMatchObject({ cause: 'down' });
});
