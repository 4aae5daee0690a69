/** Requests to webhooks and forges. They follow no redirect, and go through the machine's proxy if it has one. */
import { send } from '@pawl/model/http';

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

/** From `Retry-After`, which holds seconds or a date. */
export function retryAfterMs({ headers }: Response): number | undefined {
  const given = headers.get('retry-after') ?? '';
  const ms = /^\d+$/.test(given) ? Number(given) * 1000 : Date.parse(given) - Date.now();
  return ms > 0 ? ms : undefined;
}
