import type { Server } from '@pawl/client';
import type { Models } from '@pawl/proto';

export const SERVICES = ['gateway', 'controller', 'verifier', 'judge', 'proxy'] as const;

export interface ServiceOptions {
  service: (typeof SERVICES)[number];
  home: string;
  port: number;
  /** Stops the service, or gives up on its start. */
  signal: AbortSignal;
}

/** What the program around the command line lends it, so that this package imports no service. */
export interface Host {
  version: string;
  serve(options: { home: string; port: number }): Promise<Server & { close(): Promise<void> }>;
  /** Runs one service of a team's server, and resolves once it has stopped. */
  serveOne(options: ServiceOptions): Promise<void>;
  /** Makes the sample repository inside `folder`, and starts its scripted model. */
  demo(folder: string): Promise<Demo>;
}

export interface Demo {
  repository: string;
  objective: string;
  models: Models;
  close(): Promise<void>;
}
