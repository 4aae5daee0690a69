import type { Context } from '@pawl/jobs';
import type { ChannelName, ChatAddress, ChatMessage } from '@pawl/proto/chat';
import type { Integrations } from '@pawl/proto/integrations';
import type { Hook } from '../signed-routes.ts';

export type SettingsOf<Name extends ChannelName> = NonNullable<Integrations[Name]>;

/** What Pawl gives a channel. */
export interface Host {
  /** Once it resolves the message is stored, and the platform may be told so. */
  receive(message: ChatMessage): Promise<void>;
  isListed(sender: string): boolean;
  /** Where the platform reaches `Channel.webhook`, if the server has a public address. */
  webhookUrl: string | undefined;
  log: Context['log'];
}

/** One platform. It proves who wrote a message, and keeps what it sends inert. It knows nothing of goals. */
export interface Channel {
  /** `key` is the same whenever this text is sent again. Throws if it should be. */
  send(to: ChatAddress, text: string, key: string): Promise<void>;
  /** Returns the body of the response. */
  webhook?(hook: Hook): Promise<object>;
  /** Holds a connection to the platform. It is called again whenever it throws. */
  listen?(signal: AbortSignal): Promise<void>;
}

export const REQUEST_TIMEOUT_MS = 20_000;

const FRESH_SECONDS = 300;

/** Discord tries a false signature on an endpoint, and drops it unless the status is this one. */
class Unproven extends Error {
  readonly statusCode = 401;
}

export const forged = () => new Unproven('The signature does not match.');

/** A signature covers its time, so that a recorded request is soon of no use. */
export function refuseStale(unixSeconds: string): void {
  if (Math.abs(Date.now() / 1000 - Number(unixSeconds)) <= FRESH_SECONDS) return;
  throw new Unproven(`The request's timestamp is more than ${FRESH_SECONDS} seconds from this server's time.`);
}
