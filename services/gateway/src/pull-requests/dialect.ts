/** What Pawl needs of a forge. GitHub, GitLab and Gitea each say it in their own way. */
import type { PullRequest } from '@pawl/proto';
import type { Hook } from '../signed-routes.ts';
import type { ForgeClient } from './client.ts';

interface Pull extends PullRequest {
  title: string;
  isOpen: boolean;
}

interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
}

/** A review's summary, or one of its comments. */
export interface Remark {
  /** Unique within the pull request. */
  id: string;
  text: string;
  path?: string | null;
  line?: number | null;
}

/** A review that asks for changes, as a webhook tells of it. */
export interface Review {
  reviewer: string;
  branch: string;
  pull: PullRequest;
  remarks(client: ForgeClient): Promise<Remark[]>;
}

export interface Dialect {
  /** Where the repository is, under the API's URL. */
  pathOf(project: string): string;
  /** A closed one counts too. */
  find(client: ForgeClient, branches: Pick<NewPull, 'head' | 'base'>): Promise<Pull | undefined>;
  get(client: ForgeClient, number: number): Promise<Pull>;
  openDraft(client: ForgeClient, pull: NewPull): Promise<Pull>;
  describe(client: ForgeClient, pull: Pull, body: string): Promise<unknown>;
  /** Changes nothing in one that is ready. */
  markReady(client: ForgeClient, pull: Pull): Promise<unknown>;
  isAuthentic(hook: Hook, secret: string): boolean;
  /** Undefined for any other event. */
  reviewIn(payload: unknown): Review | undefined;
}
