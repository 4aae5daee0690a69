import { z } from 'zod';
import { Refused } from './client.ts';
import type { Dialect } from './dialect.ts';
import { github, Pull, ReviewedPull, User } from './github.ts';
import { hexSignature, says } from './signature.ts';

/** A draft is one whose title starts like this. */
const DRAFT = /^(\s*(WIP:|\[WIP\]))+\s*/i;

const ChangesRequested = z.object({
  review: z.object({ type: z.literal('pull_request_review_rejected'), content: z.string() }),
  sender: User,
  pull_request: ReviewedPull,
});

const StoredReview = z.object({ id: z.int(), state: z.string(), body: z.string(), user: User.nullable() });
const Comment = z.object({ id: z.int(), body: z.string(), path: z.string(), position: z.int() });

export const gitea: Dialect = {
  pathOf: github.pathOf,
  get: github.get,
  describe: github.describe,

  find: (client, { base, head }) =>
    client.get(Pull, `/pulls/${encodeURIComponent(base)}/${head}`).catch((error) => {
      if (error instanceof Refused && error.status === 404) return undefined;
      throw error;
    }),

  openDraft: (client, pull) => client.call(Pull, 'POST', '/pulls', { ...pull, title: `WIP: ${pull.title}` }),

  async markReady(client, { number, title }) {
    if (DRAFT.test(title)) await client.send('PATCH', `/pulls/${number}`, { title: title.replace(DRAFT, '') });
  },

  isAuthentic: ({ headers, body }, secret) => says(headers['x-gitea-signature'], hexSignature(body, secret)),

  reviewIn(payload) {
    const { data } = ChangesRequested.safeParse(payload);
    if (!data) return undefined;
    const { sender, pull_request: pull } = data;
    const reviews = `/pulls/${pull.number}/reviews`;
    return {
      reviewer: sender.login,
      branch: pull.head.ref,
      pull: { number: pull.number, url: pull.html_url },
      async remarks(client) {
        // The webhook does not give the review's id.
        const review = (await client.all(StoredReview, reviews)).findLast(
          ({ state, user, body }) =>
            state === 'REQUEST_CHANGES' && user?.login === sender.login && body === data.review.content,
        );
        if (!review) return [];
        const comments = await client.get(z.array(Comment), `${reviews}/${review.id}/comments`);
        return [
          { id: `review ${review.id}`, text: review.body },
          ...comments.map(({ id, body, path, position }) => ({
            id: `comment ${id}`,
            text: body,
            path,
            line: position,
          })),
        ];
      },
    };
  },
};
