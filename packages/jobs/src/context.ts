import type { Bus } from '@pawl/bus';
import type { Mirrors } from '@pawl/git';
import type { ModelAccess, Models } from '@pawl/proto';
import type { Integrations } from '@pawl/proto/integrations';
import type { Caches, Runtimes } from '@pawl/sandbox';
import type { Store } from '@pawl/store';
import type { Logger } from 'pino';

/** What the program that hosts a service gives it. */
export interface Context {
  store: Store;
  bus: Bus;
  mirrors: Mirrors;
  runtimes: Runtimes;
  caches: Caches;
  log: Logger;
  /** For goals that bring none of their own. */
  models: Models | undefined;
  /** Set wherever the gateway runs. A team's other services do not know them. */
  integrations?: Integrations;
  /** Set in every service of a team's server. One that makes no model call has only names, here and in `models`. */
  team?: { providers: Record<string, Omit<ModelAccess, 'model'>> };
}
