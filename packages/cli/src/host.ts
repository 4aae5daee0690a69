import type { Server } from '@pawl/client';
import type { Models } from '@pawl/proto';

/** What the program around the command line lends it, so that this package imports no service. */
export interface Host {
  version: string;
  serve(options: { home: string; port: number }): Promise<Server & { close(): Promise<void> }>;
  /** Makes the sample repository inside `folder`, and starts its scripted model. */
  demo(folder: string): Promise<Demo>;
}

export interface Demo {
  repository: string;
  objective: string;
  models: Models;
  close(): Promise<void>;
}
