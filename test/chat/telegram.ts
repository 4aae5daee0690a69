/** Telegram's Bot API, as far as Pawl uses it. See https://core.telegram.org/bots/api. */
import { EventEmitter, once } from 'node:events';
import { deliver, startPlatform, unixTime } from './platform.ts';

export const TELEGRAM_ENV = { TELEGRAM_BOT: '7000:test-token', TELEGRAM_HOOK: 'webhook-secret' };

const BOT = { id: 7000, is_bot: true, first_name: 'Pawl', username: 'pawl_bot' };

const ok = (result) => [200, { ok: true, result }];
const refusal = (code, description, parameters = undefined) => [
  code,
  { ok: false, error_code: code, description, parameters },
];

export async function startTelegram() {
  const arrivals = new EventEmitter();
  let unconfirmed = [];
  let count = 0;

  const methods = {
    getMe: () => ok(BOT),
    setWebhook: (body) => ok(Boolean(Object.assign(telegram, { webhook: body }))),
    deleteWebhook: () => ok(Boolean(Object.assign(telegram, { webhook: undefined }))),
    async getUpdates({ offset = 0 }, response) {
      if (telegram.webhook) return refusal(409, "Conflict: can't use getUpdates method while webhook is active");
      unconfirmed = unconfirmed.filter(({ update_id }) => update_id >= offset);
      if (unconfirmed.length === 0) await Promise.race([once(arrivals, 'update'), once(response, 'close')]);
      return ok(unconfirmed);
    },
    sendMessage(body) {
      const trouble = telegram.troubles.shift();
      const retry_after = telegram.waitSeconds;
      if (trouble === 'limit') return refusal(429, `Too Many Requests: retry after ${retry_after}`, { retry_after });
      if (trouble) return refusal(502, 'Bad Gateway');
      if (!body.text?.trim()) return refusal(400, 'Bad Request: message text is empty');
      if (body.text.length > 4096) return refusal(400, 'Bad Request: message is too long');
      telegram.posts.push({ thread: `${body.chat_id}/${body.message_thread_id ?? ''}`, text: body.text, body });
      return ok({ message_id: ++count });
    },
  };
  const telegram = await startPlatform(({ path, body, response }) => {
    const [, bot, method] = path.split('/');
    if (bot !== `bot${TELEGRAM_ENV.TELEGRAM_BOT}`) return refusal(401, 'Unauthorized');
    return methods[method]?.(body, response) ?? refusal(404, 'Not Found');
  });

  return Object.assign(telegram, {
    settings: { botToken: { env: 'TELEGRAM_BOT' }, apiUrl: `http://${telegram.host}` },

    /** By default, in the user's private chat with the bot. */
    update(id, text, fields = {}) {
      const from = { id, is_bot: false, first_name: 'User' };
      const message = { message_id: ++count, date: unixTime(), from, chat: { id, type: 'private' }, text, ...fields };
      return { update_id: count, message };
    },

    push(update) {
      unconfirmed.push(update);
      arrivals.emit('update');
    },

    deliver: (url, update, secret = TELEGRAM_ENV.TELEGRAM_HOOK) =>
      deliver(`${url}/chat/telegram`, JSON.stringify(update), { 'x-telegram-bot-api-secret-token': secret }),
  });
}
