import { PullRequest } from '@pawl/proto';
import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import type { Dialect } from './dialect.ts';
import { says } from './signature.ts';

/** A draft is one whose title starts like this. */
const DRAFT = /^(\s*(Draft:|\[Draft\]|\(Draft\)))+\s*/i;

const MergeRequest = z
  .object({ iid: z.int(), web_url: PullRequest.shape.url, title: z.string(), state: z.string() })
  .transform(({ iid: number, web_url: url, title, state }) => ({ number, url, title, isOpen: state === 'opened' }));

const User = z.object({ username: z.string() });
const Reviewers = z.array(User.extend({ state: z.string().optional() }));

const ReviewersChanged = z.object({
  object_kind: z.literal('merge_request'),
  user: User,
  object_attributes: z.object({ iid: z.int(), url: z.string(), source_branch: z.string() }),
  changes: z.object({
    // GitLab sends an object, and its manual shows a pair.
    reviewers: z
      .object({ previous: Reviewers, current: Reviewers })
      .or(z.tuple([Reviewers, Reviewers]).transform(([previous, current]) => ({ previous, current }))),
  }),
});

const Note = z.object({
  id: z.int(),
  body: z.string(),
  author: User,
  system: z.boolean(),
  resolved: z.boolean().nullish(),
  position: z.object({ new_path: z.string().nullish(), new_line: z.int().nullish() }).nullish(),
});

export const gitlab: Dialect = {
  pathOf: (project) => `/projects/${encodeURIComponent(project)}`,

  async find(client, { head }) {
    const query = new URLSearchParams({ state: 'all', source_branch: head });
    const Projects = z.looseObject({ source_project_id: z.int().nullable(), target_project_id: z.int() });
    const all = await client.get(z.array(Projects), `/merge_requests?${query}`);
    // Anyone may give a fork's branch the same name.
    const own = all.find((each) => each.source_project_id === each.target_project_id);
    return own && MergeRequest.parse(own);
  },

  get: (client, number) => client.get(MergeRequest, `/merge_requests/${number}`),

  openDraft: (client, { head, base, title, body }) =>
    client.call(MergeRequest, 'POST', '/merge_requests', {
      source_branch: head,
      target_branch: base,
      title: `Draft: ${title}`,
      description: body,
    }),

  describe: (client, { number }, body) => client.send('PUT', `/merge_requests/${number}`, { description: body }),

  async markReady(client, { number, title }) {
    if (DRAFT.test(title)) await client.send('PUT', `/merge_requests/${number}`, { title: title.replace(DRAFT, '') });
  },

  /** A signing token signs as Standard Webhooks do. A secret token is sent as it is. */
  isAuthentic({ headers, body }, secret) {
    if (!secret.startsWith('whsec_')) return says(headers['x-gitlab-token'], secret);
    try {
      new Webhook(secret).verify(body, headers as Record<string, string>);
      return true;
    } catch {
      return false;
    }
  },

  reviewIn(payload) {
    const { data } = ReviewersChanged.safeParse(payload);
    if (!data) return undefined;
    const { user, object_attributes: request, changes } = data;
    const asks = (reviewers: z.infer<typeof Reviewers>) =>
      reviewers.some(({ username, state }) => username === user.username && state === 'requested_changes');
    if (asks(changes.reviewers.previous) || !asks(changes.reviewers.current)) return undefined;
    return {
      reviewer: user.username,
      branch: request.source_branch,
      pull: { number: request.iid, url: request.url },
      /** GitLab keeps no review as such, so it is whatever the reviewer has written that is still unresolved. */
      async remarks(client) {
        const notes = await client.all(Note, `/merge_requests/${request.iid}/notes`);
        return notes
          .filter(({ author, system, resolved }) => author.username === user.username && !system && !resolved)
          .sort((a, b) => a.id - b.id)
          .map(({ id, body, position }) => ({
            id: `note ${id}`,
            text: body,
            path: position?.new_path,
            line: position?.new_line,
          }));
      },
    };
  },
};
