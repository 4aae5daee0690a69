/** Calls a forge's API about one repository, and says what a failure means. */
import { RetryAfter } from '@pawl/followers';
import { clip, Fault, messageOf } from '@pawl/proto';
import { z } from 'zod';
import { request, retryAfterMs } from '../outbound.ts';

const MAX_PAGES = 20;

/** The forge refuses, and will until a person mends something. */
export class Refused extends Fault {
  readonly status: number;

  constructor(status: number, message: string) {
    super('unavailable', message);
    this.status = status;
  }
}

export interface Access {
  apiUrl: string;
  project: string;
  /** The repository's URL in the API. */
  projectUrl: string;
  token: string;
  signal: AbortSignal;
}

export type ForgeClient = ReturnType<typeof createClient>;

export function createClient({ apiUrl, project, projectUrl, token, signal }: Access) {
  const { host } = new URL(apiUrl);

  /** `path` is under the repository's URL, unless it is a URL itself. */
  async function call<Answer>(shape: z.ZodType<Answer>, method: string, path: string, body?: object): Promise<Answer> {
    const headers = { authorization: `Bearer ${token}`, accept: 'application/json' };
    const outbound = { method, headers, json: body && JSON.stringify(body), signal };
    const { response, text } = await request(URL.canParse(path) ? path : `${projectUrl}${path}`, outbound)
      .then(async (response) => ({ response, text: await response.text() }))
      .catch((error) => Promise.reject(new Fault('transient', `${host} could not be reached: ${messageOf(error)}`)));
    if (!response.ok) throw failureOf(host, response, clip(text.replaceAll(token, '[token]').trim(), 500));
    try {
      return shape.parse(JSON.parse(text));
    } catch {
      throw new Refused(response.status, `${host} gave an answer that is not of its API. Check integrations.forges.`);
    }
  }

  return {
    apiUrl,
    project,
    call,
    get: <Answer>(shape: z.ZodType<Answer>, path: string) => call(shape, 'GET', path),
    send: (method: string, path: string, body: object) => call(z.unknown(), method, path, body),
    /** A server may give shorter pages than were asked for, so only an empty one ends the list. */
    async all<Item>(shape: z.ZodType<Item>, path: string): Promise<Item[]> {
      const items = [];
      for (let page = 1; page <= MAX_PAGES; page++) {
        const more = await call(z.array(shape), 'GET', `${path}?per_page=100&limit=100&page=${page}`);
        if (more.length === 0) break;
        items.push(...more);
      }
      return items;
    },
  };
}

function failureOf(host: string, response: Response, said: string): Error {
  const { status, headers } = response;
  const answer = `${host} answered ${status}: ${said}`;
  // GitHub tells of its limits with 403 as well, and asks for a minute's wait when it names none.
  if (status === 429 || (status === 403 && /rate limit/i.test(said))) {
    const resetAt = headers.get('x-ratelimit-remaining') === '0' && Number(headers.get('x-ratelimit-reset')) * 1000;
    return new RetryAfter(retryAfterMs(response) ?? (resetAt ? resetAt - Date.now() : 60_000), answer);
  }
  if (status >= 500 || status === 408) return new Fault('transient', answer);
  if (status < 400) return new Refused(status, `${host} redirects, and Pawl follows no redirect. Give it the new URL.`);
  const advice = [401, 403, 404].includes(status) ? ' The token must be able to write pull requests there.' : '';
  return new Refused(status, `${answer}${advice}`);
}
