import { createPublicKey, hash, verify } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { DiscordAPIError, RateLimitError, REST, type RESTOptions } from '@discordjs/rest';
import { WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { RetryAfter } from '@pawl/followers';
import { headline, messageOf } from '@pawl/proto';
import {
  type APIChannel,
  type APIInteraction,
  type APIInteractionResponse,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  type GatewayMessageCreateDispatchData,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  MessageType,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import pLimit from 'p-limit';
import { readSecret } from '../secret.ts';
import { type Channel, forged, type Host, REQUEST_TIMEOUT_MS, refuseStale, type SettingsOf } from './channel.ts';
import { forDiscord } from './inert.ts';

const words = (description: string) => [
  { type: ApplicationCommandOptionType.String, name: 'text', description, required: true },
];

const SLASH_COMMANDS = [
  {
    name: 'goal',
    description: 'Start a goal, or act on this one',
    options: words('An objective, or a command such as show'),
  },
  { name: 'diagnose-fix', description: 'Make one bounded fix', options: words('What to fix') },
  { name: 'accept', description: 'Accept what is waiting for review' },
  { name: 'reject', description: 'Reject what is waiting for review', options: words('Why') },
];

const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const HOLDS_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

const plain = (text: string) => ({
  content: forDiscord(text),
  allowed_mentions: { parse: [] },
  flags: MessageFlags.SuppressEmbeds,
});

export function openDiscord({ botToken, publicKey, apiUrl }: SettingsOf<'discord'>, host: Host): Channel {
  const client = new REST({
    api: apiUrl.replace(/\/$/, ''),
    makeRequest: fetch as RESTOptions['makeRequest'],
    timeout: REQUEST_TIMEOUT_MS,
    // Retries are Pawl's own, since those outlive the process.
    retries: 0,
    rejectOnRateLimit: () => true,
  });
  const rest = async () => client.setToken(await readSecret(botToken));

  async function hear(message: GatewayMessageCreateDispatchData, me: string): Promise<void> {
    const { id, channel_id: channel, author, content } = message;
    if (author.bot || message.webhook_id || ![MessageType.Default, MessageType.Reply].includes(message.type)) return;
    const text = content.replace(new RegExp(`<@!?${me}>`, 'g'), '');
    const addressed = !message.guild_id || message.mentions.some((user) => user.id === me);
    const type = message.channel_type ?? ((await (await rest()).get(Routes.channel(channel))) as APIChannel).type;
    if (!addressed && !THREADS.includes(type)) return;

    // A mention in a channel gets a thread of its own, which Discord gives the message's id.
    const opens =
      HOLDS_THREADS.includes(type) && message.referenced_message?.author.id !== me && host.isListed(author.id);
    const route: Record<string, string> = opens ? { parent: channel, name: headline(text, 50) || 'Pawl' } : {};
    await host.receive({ id, thread: opens ? id : channel, route, sender: author.id, text, addressed });
  }

  async function interact(interaction: APIInteraction): Promise<APIInteractionResponse> {
    if (interaction.type !== InteractionType.ApplicationCommand) return { type: InteractionResponseType.Pong };
    const { id, data, channel, member, user = member?.user } = interaction;
    const [option] = (data.type === ApplicationCommandType.ChatInput && data.options) || [];
    const text = `/${data.name} ${option?.type === ApplicationCommandOptionType.String ? option.value : ''}`;
    await host.receive({ id, thread: channel.id, route: {}, sender: user?.id ?? '', text, addressed: true });
    // Discord shows nobody what was typed, and wants an answer within three seconds.
    const echo = host.isListed(user?.id ?? '') ? plain(text) : { content: 'Refused.', flags: MessageFlags.Ephemeral };
    return { type: InteractionResponseType.ChannelMessageWithSource, data: echo };
  }

  async function post(thread: string, { parent, name }: Record<string, string>, body: object): Promise<void> {
    const api = await rest();
    try {
      await api.post(Routes.channelMessages(thread), { body });
    } catch (error) {
      const isAbsent = error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownChannel;
      if (!isAbsent || !parent) throw error;
      await api.post(Routes.threads(parent, thread), { body: { name } });
      await api.post(Routes.channelMessages(thread), { body });
    }
  }

  let me = '';
  async function dispatch({ t: type, d: data }: GatewayDispatchPayload): Promise<void> {
    if (type === GatewayDispatchEvents.Ready) {
      me = data.user.id;
      await (await rest()).put(Routes.applicationCommands(data.application.id), { body: SLASH_COMMANDS });
    } else if (type === GatewayDispatchEvents.MessageCreate) {
      await hear(data, me);
    } else if (type === GatewayDispatchEvents.InteractionCreate) {
      const body = await interact(data);
      await client.post(Routes.interactionCallback(data.id, data.token), { body, auth: false });
    }
  }

  return {
    async send({ thread, route }, text, key) {
      const once = { nonce: hash('sha256', key).slice(0, 25), enforce_nonce: true };
      await post(thread, route, { ...plain(text), ...once }).catch((error) => {
        throw error instanceof RateLimitError ? new RetryAfter(error.retryAfter) : error;
      });
    },

    webhook: publicKey
      ? async ({ headers, body }) => {
          const timestamp = String(headers['x-signature-timestamp']);
          const signature = Buffer.from(String(headers['x-signature-ed25519']), 'hex');
          const x = Buffer.from(publicKey, 'hex').toString('base64url');
          const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
          if (!verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, signature)) throw forged();
          refuseStale(timestamp);
          return interact(JSON.parse(body.toString()));
        }
      : undefined,

    /** The manager resumes a broken connection by itself. Each replica has a session, and hears every message. */
    async listen(signal) {
      const intents = Guilds | GuildMessages | DirectMessages | MessageContent;
      await using manager = new WebSocketManager({ token: await readSecret(botToken), intents, rest: await rest() });
      const inTurn = pLimit(1);
      manager.on(WebSocketShardEvents.Dispatch, (payload) => {
        inTurn(dispatch, payload).catch((error) => host.log.warn(`an event failed: ${messageOf(error)}`));
      });
      const ended = Promise.withResolvers<void>();
      manager.on(WebSocketShardEvents.Error, ended.reject);
      using _ = addAbortListener(signal, () => ended.resolve());
      manager.connect().catch(ended.reject);
      await ended.promise;
    },
  };
}
