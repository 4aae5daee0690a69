import type { Identity } from './commits.ts';
import type { Mirror } from './mirror-api.ts';

/** What a mirror copies: a checkout on this machine, or a remote. */
export interface Origin extends Pick<Mirror, 'fetch' | 'start' | 'abandon' | 'land'> {
  /** Whom commits are made as. */
  identity(): Promise<Identity>;
}
