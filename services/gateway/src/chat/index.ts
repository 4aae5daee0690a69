/** Goals from chat and email. A channel stores what it hears in the inbox, and a courier tells it of its goals. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Carrier, startCourier, waitAfter } from '@pawl/followers';
import type { Context } from '@pawl/jobs';
import { LIMITS, messageOf } from '@pawl/proto';
import { ChannelName, ChatAddress, type ChatMessage } from '@pawl/proto/chat';
import type { Integrations } from '@pawl/proto/integrations';
import { findPerson } from '@pawl/proto/people';
import { viewOf } from '@pawl/rules';
import type { Api, GatewayOptions } from '../gateway.ts';
import { serveSigned } from '../signed-routes.ts';
import type { Channel, Host } from './channel.ts';
import { workInbox } from './inbox.ts';
import { newsOf, TOLD, type Told } from './words.ts';

const LONGEST_PAUSE_MS = 120_000;

/** A channel's library is loaded only if the channel is set up. */
const OPENERS: Record<ChannelName, (settings: Integrations, host: Host) => Promise<Channel | undefined>> = {
  slack: async ({ slack }, host) => slack && (await import('./slack.ts')).openSlack(slack, host),
  telegram: async ({ telegram }, host) => telegram && (await import('./telegram.ts')).openTelegram(telegram, host),
  discord: async ({ discord }, host) => discord && (await import('./discord.ts')).openDiscord(discord, host),
  email: async ({ email }, host) => email && (await import('./email/index.ts')).openEmail(email, host),
};

export async function serveChat(app: Api, context: Context, options: GatewayOptions): Promise<void> {
  const settings = context.integrations ?? {};
  const publicUrl = options.team?.publicUrl;
  const channels = new Map<ChannelName, Channel>();
  for (const name of ChannelName.options) {
    const channel = await OPENERS[name](settings, hostOf(name));
    if (channel) channels.set(name, channel);
  }

  function hostOf(name: ChannelName): Host {
    const isListed = (sender: string) => findPerson(settings.people ?? [], name, sender) !== undefined;
    return {
      isListed,
      webhookUrl: publicUrl && new URL(`/chat/${name}`, publicUrl).href,
      log: context.log.child({ channel: name }),
      async receive(message) {
        const isKnown = isListed(message.sender);
        if (!message.addressed && !(isKnown && (await context.store.inbox.thread(name, message.thread)))) return;
        await context.store.inbox.add(name, isKnown ? message : fromStranger(message));
        inbox.wake();
      },
    };
  }

  for (const [name, { webhook }] of channels) {
    if (webhook) await serveSigned(app, `/chat/${name}`, LIMITS.chatHookBytes, webhook);
  }
  const inbox = workInbox(context, settings, channels);
  const carriers = [...channels].map(([name, channel]) => [name, carrierOf(channel, publicUrl)]);
  const courier = startCourier(context, Object.fromEntries(carriers));
  const stopping = new AbortController();
  const listeners = [...channels].map(([name, channel]) =>
    keepListening(channel, context.log.child({ channel: name }), stopping.signal),
  );
  app.addHook('onClose', async () => {
    stopping.abort();
    await Promise.all([...listeners, inbox.stop(), courier.stop()]);
  });
}

/** Their words are not kept, and all their messages of a day share an id, so they are refused once. */
function fromStranger({ thread, route, sender }: ChatMessage): ChatMessage {
  return { id: `${sender} ${new Date().toDateString()}`, thread, route, sender, text: '', addressed: true };
}

const carrierOf = (channel: Channel, publicUrl?: string): Carrier => ({
  types: TOLD,
  deliver: ({ goal, event, address, memo }) =>
    channel.send(
      ChatAddress.parse({ thread: address, route: memo }),
      newsOf(viewOf(goal), event as Told, publicUrl),
      `${goal.id} ${event.seq}`,
    ),
});

async function keepListening({ listen }: Channel, log: Context['log'], signal: AbortSignal): Promise<void> {
  for (let failures = 1; listen && !signal.aborted; failures += 1) {
    const since = Date.now();
    try {
      return await listen(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (Date.now() - since > LONGEST_PAUSE_MS) failures = 1;
      // Only the message: a client's error holds its request, with the token in it.
      log.warn(`not connected: ${messageOf(error)}`);
      await sleep(Math.min(waitAfter(error, failures, 0) ?? 0, LONGEST_PAUSE_MS), null, { signal }).catch(() => {});
    }
  }
}
