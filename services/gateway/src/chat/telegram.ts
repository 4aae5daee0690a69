import { RetryAfter } from '@pawl/followers';
import type { Update, UserFromGetMe } from 'grammy/types';
import { Api, GrammyError } from 'grammy/web';
import { isSameSecret, readSecret } from '../secret.ts';
import { type Channel, forged, type Host, REQUEST_TIMEOUT_MS, type SettingsOf } from './channel.ts';
import { forTelegram } from './inert.ts';

const POLL_SECONDS = 15;
/** Telegram signs no time, but it drops an update that it could not deliver for a day. An older one is a replay. */
const KEPT_SECONDS = 25 * 3600;

type Signal = Parameters<Api['getMe']>[0];

export function openTelegram({ botToken, webhookSecret, apiUrl }: SettingsOf<'telegram'>, host: Host): Channel {
  const options = { apiRoot: apiUrl.replace(/\/$/, ''), timeoutSeconds: REQUEST_TIMEOUT_MS / 1000 };
  const api = async () => new Api(await readSecret(botToken), options);
  let me: UserFromGetMe | undefined;

  async function hear({ message }: Update): Promise<void> {
    const typed = message?.text ?? message?.caption;
    // Forwarded words are somebody else's.
    if (!message?.from || typed === undefined || message.from.is_bot || message.forward_origin) return;
    if (message.date < Date.now() / 1000 - KEPT_SECONDS) return;
    me ??= await (await api()).getMe();

    const words = typed.replace(new RegExp(`@${me.username}\\b`, 'gi'), '').trim();
    if (/^\/\w+@/.test(words)) return;
    const { chat, from, reply_to_message: quoted } = message;
    const topic = message.is_topic_message ? String(message.message_thread_id) : '';
    const isPrivate = chat.type === 'private';
    const isForPawl = words !== typed.trim() || /^\/(goal|diagnose.fix|accept|reject|land)\b/i.test(words);
    const addressed = isPrivate || isForPawl || quoted?.from?.id === me.id;
    // A group with no topics is one thread, and most of what is said there is not about its goal.
    if (!addressed && !topic) return;
    await host.receive({
      id: `${chat.id}/${message.message_id}`,
      thread: `${chat.id}/${topic}`,
      route: { chat: String(chat.id), topic },
      sender: String(from.id),
      // A client sends /start when a chat is opened, and a command in its menu can hold no hyphen.
      text: words.replace(/^\/start\b/, '/help').replace(/^\/diagnose_fix\b/, '/diagnose-fix'),
      addressed,
    });
  }

  async function poll(signal: AbortSignal): Promise<void> {
    await (await api()).deleteWebhook({}, signal as Signal);
    // An update is confirmed by asking for those after it, which is done only once it is stored.
    for (let offset: number | undefined; !signal.aborted; ) {
      const query = { offset, timeout: POLL_SECONDS, allowed_updates: ['message'] as const };
      for (const update of await (await api()).getUpdates(query, signal as Signal)) {
        await hear(update);
        offset = update.update_id + 1;
      }
    }
  }

  return {
    async send({ route: { chat = '', topic } }, text) {
      const plain = { message_thread_id: Number(topic) || undefined, link_preview_options: { is_disabled: true } };
      await (await api()).sendMessage(chat, forTelegram(text), plain).catch((error) => {
        const seconds = error instanceof GrammyError && error.parameters.retry_after;
        throw seconds ? new RetryAfter(seconds * 1000) : error;
      });
    },

    webhook:
      webhookSecret &&
      (async ({ headers, body }) => {
        const given = headers['x-telegram-bot-api-secret-token'] ?? '';
        if (!isSameSecret(String(given), await readSecret(webhookSecret))) throw forged();
        await hear(JSON.parse(body.toString()));
        return {};
      }),

    async listen(signal) {
      if (!webhookSecret) return poll(signal);
      if (!host.webhookUrl)
        return host.log.warn('no webhook is set, for want of a publicUrl. To poll, drop webhookSecret');
      // One connection, so that messages come in the order in which they were written.
      const hook = {
        secret_token: await readSecret(webhookSecret),
        max_connections: 1,
        allowed_updates: ['message'] as const,
      };
      await (await api()).setWebhook(host.webhookUrl, hook, signal as Signal);
    },
  };
}
