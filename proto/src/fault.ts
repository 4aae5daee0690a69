/**
 * A failure whose message is written for the user: it names the cause, and what to do about it.
 *
 * - `invalid`: what was asked for is wrong, and asking again will not help.
 * - `unavailable`: something that Pawl relies on is missing or broken, and a person must mend it.
 * - `transient`: the same, but it may pass by itself, so the work is worth trying again.
 */
export class Fault extends Error {
  readonly kind: 'invalid' | 'not_found' | 'conflict' | 'forbidden' | 'unavailable' | 'transient';

  constructor(kind: Fault['kind'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'Fault';
    this.kind = kind;
  }
}

/** A transient fault that says nothing about the work, and may last long: a server is away, or a disk is full. */
export class Outage extends Fault {
  constructor(message: string, options?: ErrorOptions) {
    super('transient', message, options);
  }
}

/** Node, git, the shell and Postgres each pass a full disk on in words, and under whatever fault it led to. */
export const DISK_FULL = /no space left on device|out of disk ?space|disk quota exceeded|disk is full|couldn't write/i;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A failed query or `fetch` says why only in its cause. */
export const causeOf = (error: unknown): unknown => (error instanceof Error && error.cause ? error.cause : error);
