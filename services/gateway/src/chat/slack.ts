import { createHmac } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { RetryAfter } from '@pawl/followers';
import { SocketModeClient } from '@slack/socket-mode';
import { LogLevel, WebAPIRateLimitedError, WebClient } from '@slack/web-api';
import { z } from 'zod';
import { isSameSecret, readSecret } from '../secret.ts';
import { type Channel, forged, type Host, REQUEST_TIMEOUT_MS, refuseStale, type SettingsOf } from './channel.ts';
import { forSlack } from './inert.ts';

const Challenge = z.object({ type: z.literal('url_verification'), challenge: z.string() });

/** What a person has just written. Edits, joins and bots' messages do not match. */
const Written = z.object({
  authorizations: z.array(z.object({ user_id: z.string() })).default([]),
  event: z.object({
    type: z.enum(['message', 'app_mention']),
    subtype: z.enum(['file_share', 'thread_broadcast']).optional(),
    bot_id: z.null().optional(),
    user: z.string(),
    text: z.string(),
    channel: z.string(),
    channel_type: z.string().optional(),
    ts: z.string(),
    thread_ts: z.string().optional(),
  }),
});

/** Slack puts a link in angle brackets, with what was typed after a bar. */
const asTyped = (text: string): string =>
  text
    .replace(/<((?:https?|mailto):[^<>|]*)(?:\|([^<>]*))?>/g, (_, url: string, label?: string) =>
      !label || url.endsWith(label) ? (label ?? url) : `${label} (${url})`,
    )
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');

export function openSlack({ botToken, signingSecret, appToken, apiUrl }: SettingsOf<'slack'>, host: Host): Channel {
  // Retries are Pawl's own, since those outlive the process.
  const options = {
    slackApiUrl: apiUrl,
    timeout: REQUEST_TIMEOUT_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
  };
  const web = new WebClient(undefined, { ...options, logLevel: LogLevel.ERROR });

  async function hear(payload: unknown): Promise<void> {
    const { data } = Written.safeParse(payload);
    if (!data) return;
    const { user, text, channel, channel_type, ts, thread_ts = ts } = data.event;
    const words = data.authorizations.reduce((rest, { user_id }) => rest.replaceAll(`<@${user_id}>`, ''), text);
    await host.receive({
      // A mention comes twice, as a `message` and as an `app_mention`.
      id: `${channel}/${ts}`,
      thread: `${channel}/${thread_ts}`,
      route: { channel, thread_ts },
      sender: user,
      text: asTyped(words),
      addressed: channel_type === 'im' || words !== text,
    });
  }

  return {
    async send({ route: { channel = '', thread_ts = '' } }, text) {
      const plain = {
        text: forSlack(text),
        mrkdwn: false,
        link_names: false,
        unfurl_links: false,
        unfurl_media: false,
      };
      await web.chat.postMessage({ token: await readSecret(botToken), channel, thread_ts, ...plain }).catch((error) => {
        throw error instanceof WebAPIRateLimitedError ? new RetryAfter(error.retryAfter * 1000) : error;
      });
    },

    webhook:
      signingSecret &&
      (async ({ headers, body }) => {
        const timestamp = String(headers['x-slack-request-timestamp']);
        const hmac = createHmac('sha256', await readSecret(signingSecret))
          .update(`v0:${timestamp}:`)
          .update(body);
        if (!isSameSecret(String(headers['x-slack-signature']), `v0=${hmac.digest('hex')}`)) throw forged();
        refuseStale(timestamp);
        const payload: unknown = JSON.parse(body.toString());
        await hear(payload);
        return { challenge: Challenge.safeParse(payload).data?.challenge };
      }),

    listen:
      appToken &&
      (async (signal) => {
        // The client's own reconnection gives up at a network error, with a rejection that nobody can catch.
        const client = new SocketModeClient({
          appToken: await readSecret(appToken),
          autoReconnectEnabled: false,
          clientOptions: { ...options },
          logLevel: LogLevel.ERROR,
        });
        client.on('slack_event', ({ body, ack }: { body: unknown; ack(): Promise<void> }) =>
          hear(body)
            .then(() => ack())
            .catch((err) => host.log.warn({ err }, 'an event is left for Slack to send again')),
        );
        const ended = Promise.withResolvers<void>();
        client.once('disconnected', ended.resolve);
        using _ = addAbortListener(signal, () => void client.disconnect());
        await client.start();
        await ended.promise;
        throw new Error('Slack closed the connection.');
      }),
  };
}
