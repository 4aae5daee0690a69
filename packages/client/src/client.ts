import type {
  AuthMethods,
  Ceiling,
  CeilingLimits,
  CeilingList,
  DiffQuery,
  EventPage,
  EventQuery,
  Goal,
  GoalChanges,
  GoalEvent,
  GoalPage,
  GoalPatch,
  GoalQuery,
  GoalReport,
  Health,
  IssuedToken,
  LoginCode,
  LoginLink,
  Me,
  NewMessage,
  NewSession,
  NewToken,
  NewWorkspace,
  Payer,
  PostedGoal,
  Problem,
  Restore,
  Restored,
  Resume,
  Session,
  Token,
  TokenPage,
  UsageReport,
  Workspace,
  WorkspacePage,
  WorkspacePatch,
} from '@pawl/proto';
import { causeOf, Fault, messageOf } from '@pawl/proto/fault';
import { parseJson } from '@pawl/proto/json';
import type { NewSchedule, Schedule, SchedulePage } from '@pawl/proto/schedule';
import { streamMessages } from './stream.ts';

export interface Server {
  url: string;
  token: string;
}

/** As much of `fetch` as the client uses. */
export type Send = (
  url: URL,
  init: { method: string; headers: Record<string, string>; body?: string },
) => Promise<{ status: number; arrayBuffer(): Promise<ArrayBuffer> }>;

export type Client = ReturnType<typeof createClient>;

type Query = Record<string, string | number | boolean | readonly string[] | undefined>;

interface Call {
  query?: Query;
  body?: unknown;
  headers?: Record<string, string>;
}

/**
 * Every failure is a `Fault`, and a `transient` one is worth another try.
 * Replies are not validated, so that a client keeps working against a newer server.
 */
export function createClient(server: { url: string; token?: string }, send: Send = fetch) {
  const credentials = server.token === undefined ? undefined : { authorization: `Bearer ${server.token}` };

  function urlOf(path: string, query: Query = {}): URL {
    const version = path.startsWith('/auth/') ? '' : '/v1';
    const url = new URL(`${server.url.replace(/\/+$/, '')}${version}${path}`);
    for (const [name, value] of Object.entries(query)) {
      for (const each of [value ?? []].flat()) url.searchParams.append(name, String(each));
    }
    return url;
  }

  async function bytes(method: string, path: string, { query, body, headers }: Call = {}): Promise<Uint8Array> {
    const url = urlOf(path, query);
    const init = {
      method,
      headers: { ...credentials, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: JSON.stringify(body),
    };
    const { status, content } = await send(url, init)
      .then(async (response) => ({ status: response.status, content: new Uint8Array(await response.arrayBuffer()) }))
      .catch((error: Error) => {
        throw new Fault('transient', `Cannot reach ${server.url}: ${messageOf(causeOf(error))}.`);
      });
    if (status < 300) return content;
    throw new Fault(kindOf(status), parse<Problem>(content)?.detail ?? `${server.url} answered with HTTP ${status}.`);
  }

  async function json<Reply>(method: string, path: string, call?: Call): Promise<Reply> {
    const reply = parse<Reply>(await bytes(method, path, call));
    if (!reply) throw new Fault('invalid', `${server.url} is not a Pawl server: its answer is not JSON.`);
    return reply;
  }

  const goalPath = (id: string) => `/goals/${segment(id)}`;
  const workspacePath = (name: string) => `/workspaces/${segment(name)}`;

  return {
    url: server.url,
    health: () => json<Health>('GET', '/health'),

    me: () => json<Me>('GET', '/me'),
    authMethods: () => json<AuthMethods>('GET', '/auth/methods'),
    signIn: (body: NewSession) => json<Session>('POST', '/auth/session', { body }),
    signOut: () => bytes('DELETE', '/auth/session'),
    tokens: (query?: { cursor?: string; limit?: number }) => json<TokenPage>('GET', '/tokens', { query }),
    createToken: (body: NewToken) => json<IssuedToken>('POST', '/tokens', { body }),
    revokeToken: (id: string) => json<Token>('DELETE', `/tokens/${segment(id)}`),
    loginLink: (path?: string) => json<LoginLink>('POST', '/login-links', { body: { path } }),
    personalToken: (body: LoginCode) => json<IssuedToken>('POST', '/auth/token', { body }),

    usage: (month?: string) => json<UsageReport>('GET', '/usage', { query: { month } }),
    ceilings: () => json<CeilingList>('GET', '/ceilings'),
    setCeiling: ({ scope, name }: Payer, body: CeilingLimits) =>
      json<Ceiling>('PUT', `/ceilings/${scope}/${segment(name)}`, { body }),

    createSchedule: (body: NewSchedule) => json<Schedule>('POST', '/schedules', { body }),
    schedules: (query?: { cursor?: string; limit?: number }) => json<SchedulePage>('GET', '/schedules', { query }),
    removeSchedule: (id: string) => json<Schedule>('DELETE', `/schedules/${segment(id)}`),
    pauseSchedule: (id: string) => json<Schedule>('POST', `/schedules/${segment(id)}/pause`),
    resumeSchedule: (id: string) => json<Schedule>('POST', `/schedules/${segment(id)}/resume`),

    createWorkspace: (body: NewWorkspace) => json<Workspace>('POST', '/workspaces', { body }),
    workspaces: (query?: { cursor?: string; limit?: number }) => json<WorkspacePage>('GET', '/workspaces', { query }),
    workspace: (name: string) => json<Workspace>('GET', workspacePath(name)),
    updateWorkspace: (name: string, body: WorkspacePatch) => json<Workspace>('PATCH', workspacePath(name), { body }),

    /** Asks again if the first answer is lost. The key keeps that from starting a second goal. */
    createGoal(body: PostedGoal, key = uniqueKey()) {
      const post = () => json<Goal>('POST', '/goals', { body, headers: { 'idempotency-key': key } });
      return post().catch((error) =>
        error instanceof Fault && error.kind === 'transient' ? post() : Promise.reject(error),
      );
    },
    changes: (signal?: AbortSignal) => streamMessages<GoalChanges>(urlOf('/stream'), server.token, signal),
    goals: (query?: Partial<Omit<GoalQuery, 'status'>> & { status?: Goal['status'] | Goal['status'][] }) =>
      json<GoalPage>('GET', '/goals', { query }),
    goal: (id: string) => json<Goal>('GET', goalPath(id)),
    pause: (id: string) => json<Goal>('POST', `${goalPath(id)}/pause`),
    resume: (id: string, body: Resume = {}) => json<Goal>('POST', `${goalPath(id)}/resume`, { body }),
    cancel: (id: string) => json<Goal>('POST', `${goalPath(id)}/cancel`),
    land: (id: string) => json<Goal>('POST', `${goalPath(id)}/land`),
    edit: (id: string, body: GoalPatch) => json<Goal>('PATCH', goalPath(id), { body }),
    say: (id: string, body: NewMessage) => json<Goal>('POST', `${goalPath(id)}/messages`, { body }),
    accept: (id: string) => json<Goal>('POST', `${goalPath(id)}/accept`),
    reject: (id: string, reason: string) => json<Goal>('POST', `${goalPath(id)}/reject`, { body: { reason } }),
    recheck: (id: string) => json<Goal>('POST', `${goalPath(id)}/recheck`),
    restore: (id: string, body: Restore) => json<Restored>('POST', `${goalPath(id)}/restore`, { body }),
    report: (id: string) => json<GoalReport>('GET', `${goalPath(id)}/report`),
    markdownReport: (id: string) => bytes('GET', `${goalPath(id)}/report`, { query: { format: 'markdown' } }),
    /** Bytes, because the files in a diff need not be UTF-8. */
    diff: (id: string, query?: DiffQuery) => bytes('GET', `${goalPath(id)}/diff`, { query }),
    events: (id: string, after = 0) => json<EventPage>('GET', `${goalPath(id)}/events`, { query: { after } }),
    timeline: (id: string, query: Partial<EventQuery>) => json<EventPage>('GET', `${goalPath(id)}/events`, { query }),
    stream: (id: string, after = 0, signal?: AbortSignal): AsyncGenerator<GoalEvent[]> =>
      streamMessages(urlOf(`${goalPath(id)}/stream`, { after }), server.token, signal),
  };
}

/** It need not be secret, and loading `crypto` for it would slow every `pawl run`. */
const uniqueKey = (): string => [Date.now(), Math.random(), Math.random()].map((part) => part.toString(36)).join('-');

/** No escaping keeps a URL from dropping an empty segment or resolving one of dots, which would name another route. */
function segment(name: string): string {
  if (/^\.*$/.test(name)) throw new Fault('invalid', `"${name}" is not an id or a name.`);
  return encodeURIComponent(name);
}

const parse = <Reply>(content: Uint8Array) => parseJson(content) as Reply | undefined;

function kindOf(status: number): Fault['kind'] {
  if (status >= 500 || status === 408 || status === 429) return 'transient';
  if (status === 401 || status === 403) return 'forbidden';
  if (status === 404) return 'not_found';
  return status === 409 ? 'conflict' : 'invalid';
}
