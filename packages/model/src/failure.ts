import { APICallError, InvalidArgumentError, InvalidPromptError } from '@ai-sdk/provider';
import { messageOf } from '@pawl/proto/fault';
import { isObject, parseJson } from '@pawl/proto/json';
import { silenceSeconds } from './connect.ts';
import { readRetryAfter, Silence, Unreachable } from './http.ts';
import type { Failure } from './request.ts';
import { type Endpoint, providers, remedyForUnknown } from './settings.ts';

/** An error that the server itself reported, as a response or inside a stream. */
interface Complaint {
  status: number | undefined;
  /** The sentence meant for people. */
  said: string;
  /** Everything, error codes included. */
  body: string;
  headers: Record<string, string | undefined>;
}

const anyOf = (...phrases: string[]): RegExp => new RegExp(phrases.join('|'), 'i');

const OVERFLOW = anyOf(
  'prompt is too long',
  'input is too long',
  'exceeds? (the )?(available |maximum )?context',
  'context[ _](length|window|size)[ _](has been )?exceeded',
  'maximum (context|prompt|model) length',
  'input token count.{0,40} exceeds',
  'input tokens exceed',
  '(greater|longer) than the (model.s )?context length',
  'context length of only',
  'reduce the length of the messages',
  // Larger than a whole minute's allowance, so no wait would help.
  'request too large',
);
const NO_CREDIT = anyOf('insufficient[ _](quota|balance|credits)', 'credit balance', 'exceeded your current quota');
const WRONG_KEY = anyOf('api[ _-]key[ _](is )?(not valid|invalid|expired)', '(invalid|incorrect)[ _](x-)?api[ _-]key');
const UNKNOWN_MODEL = anyOf('model.{0,100}(not[ _]found|not exist)', 'not a valid model', '(unknown|invalid) model');

const MAX_QUOTED = 400;

export function failure(endpoint: Endpoint, cause: Failure['cause'], what: string): Failure {
  const message = `${endpoint.provider}/${endpoint.modelId} at ${endpoint.baseUrl} ${what}`;
  return { kind: 'failure', cause, message, retryAfterMs: null };
}

/** A server's words, on one line and without the key, which some servers repeat, or a proxy's password. */
function quote(text: string, { apiKey }: Endpoint): string {
  const safe = apiKey ? text.replaceAll(apiKey, '[key]') : text;
  return safe
    .replace(/\/\/[^\s/]*@/g, '//')
    .slice(0, MAX_QUOTED)
    .toWellFormed()
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim();
}

function sentenceIn(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return sentenceIn(value[0]);
  return isObject(value) ? sentenceIn(value.error ?? value.message ?? value.detail) : undefined;
}

function complaintIn(error: unknown): Complaint | undefined {
  if (APICallError.isInstance(error)) {
    const { statusCode: status, responseBody: body = '', responseHeaders: headers = {} } = error;
    if (!status || status < 300) return undefined;
    return { status, said: sentenceIn(parseJson(body)) ?? error.message, body, headers };
  }
  const said = sentenceIn(error);
  // The SDK passes on a provider's error event as plain data. An Error is the SDK's own, or the network's.
  if (error instanceof Error || said === undefined) return undefined;
  const status = isObject(error) ? Number(error.statusCode ?? error.code) : Number.NaN;
  return { status: status >= 400 && status < 600 ? status : undefined, said, body: JSON.stringify(error), headers: {} };
}

function retryAfterMs({ headers, body }: Complaint): number | null {
  const waits = [
    Number(headers['retry-after-ms'] || undefined),
    readRetryAfter(headers['retry-after']),
    // Google puts it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, Math.ceil(wait));
}

function diagnose(complaint: Complaint, endpoint: Endpoint): [Failure['cause'], string] {
  const { status = 500, body } = complaint;
  const keyVariable = providers[endpoint.provider].keyVariables[0] ?? 'PAWL_API_KEY';
  if (status < 400) return ['refused', 'answered with a redirect, which Pawl never follows. Set the final base URL.'];
  if (status === 401 || WRONG_KEY.test(body)) {
    return ['refused', `refused the API key. Set a valid one in ${keyVariable}, or run \`pawl init\`.`];
  }
  // Google words a limit per minute as OpenAI words an empty account, but says when to come back.
  if (status === 402 || (NO_CREDIT.test(body) && retryAfterMs(complaint) === null)) {
    return ['refused', 'says that the account has no credit left. Add credit, or choose another model.'];
  }
  if (status === 413 || OVERFLOW.test(body)) return ['overflow', 'says that the request exceeds its context window.'];
  if (status === 429) return ['busy', 'is limiting the rate of requests.'];
  if (status === 408 || status === 409 || status >= 500) return ['busy', 'is overloaded or failing.'];
  if (status === 404 || UNKNOWN_MODEL.test(body)) {
    return ['refused', `is not a model that the server knows. ${remedyForUnknown(endpoint)}`];
  }
  if (status === 403) return ['refused', 'denied access. Check that the API key may use this model.'];
  return ['refused', 'rejected the request. Check that the model can call tools, or choose another.'];
}

const rootCause = (error: unknown): unknown => (error instanceof Error && error.cause ? rootCause(error.cause) : error);

function brokenOff(endpoint: Endpoint, error: unknown): Failure {
  const cause = rootCause(error);
  if (cause instanceof Silence) {
    const remedy = 'If the model is that slow, raise PAWL_MODEL_SILENCE_SECONDS.';
    return failure(endpoint, 'cut', `sent nothing for ${silenceSeconds(endpoint.provider)} s. ${remedy}`);
  }
  return failure(endpoint, 'cut', `broke off its reply: ${quote(sentenceIn(cause) ?? messageOf(cause), endpoint)}`);
}

/** Names what went wrong with a call. Once a reply has `begun` it may be billed, so whatever ends it is a cut. */
export function failureFrom(endpoint: Endpoint, error: unknown, begun: boolean): Failure {
  if (error instanceof Unreachable) {
    const remedy =
      endpoint.provider === 'ollama'
        ? 'Start it with `ollama serve`.'
        : 'Check that the server is up, and the base URL and any proxy settings.';
    return failure(endpoint, 'down', `cannot be reached (${quote(error.message, endpoint)}). ${remedy}`);
  }
  if (InvalidArgumentError.isInstance(error) || InvalidPromptError.isInstance(error)) {
    return failure(endpoint, 'refused', `cannot be sent this request: ${quote(error.message, endpoint)}`);
  }
  const complaint = begun ? undefined : complaintIn(error);
  if (!complaint) return brokenOff(endpoint, error);
  const [cause, what] = diagnose(complaint, endpoint);
  const words = [complaint.status, quote(complaint.said, endpoint)].filter(Boolean).join(' ');
  return {
    ...failure(endpoint, cause, `${what} The server said: ${words}`),
    retryAfterMs: cause === 'busy' ? retryAfterMs(complaint) : null,
  };
}
