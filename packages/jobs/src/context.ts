import type { Bus } from '@pawl/bus';
import type { Mirrors } from '@pawl/git';
import type { Models } from '@pawl/proto';
import type { Runtimes } from '@pawl/sandbox';
import type { Store } from '@pawl/store';
import type { Logger } from 'pino';

/** What the program that hosts a service gives it. */
export interface Context {
  store: Store;
  bus: Bus;
  mirrors: Mirrors;
  runtimes: Runtimes;
  log: Logger;
  /** For goals that bring none of their own. */
  models: Models | undefined;
}
