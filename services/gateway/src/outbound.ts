/** Requests to webhooks and forges. They follow no redirect, and go through the machine's proxy if it has one. */
import { readRetryAfter, send } from '@pawl/model/http';

const SILENCE_MS = 30_000;

export interface Outbound {
  method: string;
  headers: Record<string, string>;
  json?: string;
  signal: AbortSignal;
}

export function request(url: string, { method, headers, json, signal }: Outbound): Promise<Response> {
  const all = { 'user-agent': 'Pawl', ...(json && { 'content-type': 'application/json' }), ...headers };
  return send(new URL(url), { method, headers: all, body: json, signal }, SILENCE_MS);
}

/** Undefined unless the response asks for a wait that is still to come. */
export function retryAfterMs({ headers }: Response): number | undefined {
  const ms = readRetryAfter(headers.get('retry-after')) ?? 0;
  return ms > 0 ? ms : undefined;
}
