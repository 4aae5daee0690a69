import type { ModelAccess } from '@pawl/proto';
import { messageOf } from '@pawl/proto/fault';
import { dialectOf } from './connect.ts';
import { failure, failureFrom } from './failure.ts';
import { learnWindow, reportedWindow } from './limits.ts';
import { callOptions } from './prompt.ts';
import { collect, isComplete, replyFrom } from './reply.ts';
import type { Failure, ModelRequest, Reply } from './request.ts';
import { checkAccess, type Endpoint } from './settings.ts';

/** Fewer than code and prose average, to err on the side of refusing. */
const BYTES_PER_TOKEN = 3;

/** A model reads an image as about a thousand tokens, whatever the size of its file. */
const withoutImageData = (key: string, value: unknown) =>
  key === 'base64' ? ' '.repeat(1000 * BYTES_PER_TOKEN) : value;

/** Ollama drops the start of a request that does not fit, and says nothing, so Pawl refuses it in Ollama's place. */
async function ollamaOverflow(endpoint: Endpoint, request: ModelRequest, signal: AbortSignal) {
  const window = await reportedWindow(endpoint, signal);
  const tokens = Math.ceil(Buffer.byteLength(JSON.stringify(request, withoutImageData)) / BYTES_PER_TOKEN);
  if (!window || tokens <= window) return undefined;
  const remedy = 'To give it more, restart Ollama with a larger OLLAMA_CONTEXT_LENGTH.';
  return failure(endpoint, 'overflow', `holds ${window} tokens, and the request has about ${tokens}. ${remedy}`);
}

async function attempt(endpoint: Endpoint, request: ModelRequest, signal: AbortSignal): Promise<Reply | Failure> {
  const overflow = endpoint.provider === 'ollama' && (await ollamaOverflow(endpoint, request, signal));
  if (overflow) return overflow;

  const { model, prepare, read } = await dialectOf(endpoint);
  const call = { ...callOptions(request, endpoint.provider), abortSignal: signal, includeRawChunks: Boolean(read) };
  prepare?.(call, request.cacheKey);
  // The provider's own method makes one request. `streamText` would add retries, and validate the whole conversation.
  const { stream, response } = await model.doStream(call);
  const { parts, finish, error } = await collect(read ? read(stream) : stream);
  if (!error && finish && isComplete(finish)) return replyFrom(endpoint, request, parts, finish);

  const begun = parts.length > 0;
  if (!begun && /html|json/.test(response?.headers?.['content-type'] ?? '')) {
    return failure(endpoint, 'refused', 'did not answer with a stream. Check the base URL, which usually ends in /v1.');
  }
  return failureFrom(endpoint, error ?? new Error(finish?.finishReason.raw ?? 'it ended with no finish'), begun);
}

/** One streamed attempt, never a retry: the caller reserves budget for each. Rejects only when the signal aborts. */
export async function callModel(
  access: ModelAccess,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<Reply | Failure> {
  let endpoint: Endpoint;
  try {
    endpoint = checkAccess(access);
  } catch (error) {
    return { kind: 'failure', cause: 'refused', message: messageOf(error), retryAfterMs: null };
  }
  const outcome = await attempt(endpoint, request, signal).catch((error) => failureFrom(endpoint, error, false));
  if (outcome.kind === 'reply') return outcome;
  signal.throwIfAborted();
  if (outcome.cause === 'overflow') learnWindow(endpoint, outcome.message);
  return outcome;
}
