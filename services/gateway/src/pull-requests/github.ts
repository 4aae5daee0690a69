import { RetryAfter } from '@pawl/followers';
import { PullRequest } from '@pawl/proto';
import { z } from 'zod';
import { Refused } from './client.ts';
import type { Dialect } from './dialect.ts';
import { hexSignature, says } from './signature.ts';

/** Gitea answers in these shapes too. */
export const Pull = z
  .object({ number: z.int(), html_url: PullRequest.shape.url, title: z.string(), state: z.string() })
  .transform(({ number, html_url: url, title, state }) => ({ number, url, title, isOpen: state === 'open' }));
export const ReviewedPull = z.object({ number: z.int(), html_url: z.string(), head: z.object({ ref: z.string() }) });
export const User = z.object({ login: z.string() });

const ChangesRequested = z.object({
  action: z.literal('submitted'),
  review: z.object({ id: z.int(), state: z.literal('changes_requested'), body: z.string().nullable(), user: User }),
  pull_request: ReviewedPull,
});

const Comment = z.object({ id: z.int(), body: z.string(), path: z.string(), line: z.int().nullish() });
const Outcome = z.object({
  errors: z.array(z.object({ type: z.string().optional(), message: z.string() })).optional(),
});

const MARK_READY =
  'mutation ($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }';

export const github: Dialect = {
  pathOf: (project) => `/repos/${project}`,

  async find(client, { head }) {
    const query = new URLSearchParams({ state: 'all', head: `${client.project.split('/')[0]}:${head}` });
    return (await client.get(z.array(Pull), `/pulls?${query}`))[0];
  },

  get: (client, number) => client.get(Pull, `/pulls/${number}`),

  openDraft: (client, pull) =>
    client.call(Pull, 'POST', '/pulls', { ...pull, draft: true }).catch((error) => {
      // Some plans have no drafts in private repositories.
      if (!(error instanceof Refused && error.message.includes('Draft pull requests are not supported'))) throw error;
      return client.call(Pull, 'POST', '/pulls', pull);
    }),

  describe: (client, { number }, body) => client.send('PATCH', `/pulls/${number}`, { body }),

  /** The REST API cannot do this. */
  async markReady(client, { number }) {
    const pull = await client.get(z.object({ node_id: z.string(), draft: z.boolean() }), `/pulls/${number}`);
    if (!pull.draft) return;
    const url = `${client.apiUrl.replace(/\/v3$/, '')}/graphql`;
    const { errors } = await client.call(Outcome, 'POST', url, { query: MARK_READY, variables: { id: pull.node_id } });
    const [error] = errors ?? [];
    if (error?.type?.startsWith('RATE_LIMIT')) throw new RetryAfter(60_000, error.message);
    if (error) throw new Refused(200, `GitHub said: ${error.message}`);
  },

  isAuthentic: ({ headers, body }, secret) =>
    says(headers['x-hub-signature-256'], `sha256=${hexSignature(body, secret)}`),

  reviewIn(payload) {
    const { data } = ChangesRequested.safeParse(payload);
    if (!data) return undefined;
    const { review, pull_request: pull } = data;
    return {
      reviewer: review.user.login,
      branch: pull.head.ref,
      pull: { number: pull.number, url: pull.html_url },
      async remarks(client) {
        const comments = await client.all(Comment, `/pulls/${pull.number}/reviews/${review.id}/comments`);
        return [
          { id: `review ${review.id}`, text: review.body ?? '' },
          ...comments.map(({ id, body, path, line }) => ({ id: `comment ${id}`, text: body, path, line })),
        ];
      },
    };
  },
};
