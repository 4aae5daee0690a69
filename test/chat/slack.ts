/** Slack's Web API, Events API and Socket Mode, as far as Pawl uses them. See https://docs.slack.dev. */
import { createHmac, randomUUID } from 'node:crypto';
import { until } from '../e2e/server.ts';
import { deliver, startPlatform, unixTime } from './platform.ts';

export const SLACK_ENV = { SLACK_BOT: 'xoxb-test', SLACK_APP: 'xapp-test', SLACK_SIGNING: 'signing-secret' };

export async function startSlack() {
  const acknowledged = new Set();
  let count = 0;

  const slack = await startPlatform(({ path, headers, body }) => {
    const refusal = (error) => [200, { ok: false, error }];
    const token = body.token ?? headers.authorization?.replace('Bearer ', '');
    if (path === '/api/apps.connections.open') {
      return token === SLACK_ENV.SLACK_APP
        ? [200, { ok: true, url: `ws://${slack.host}/link` }]
        : refusal('invalid_auth');
    }
    if (path !== '/api/chat.postMessage') return refusal('unknown_method');
    if (token !== SLACK_ENV.SLACK_BOT) return refusal('invalid_auth');
    const trouble = slack.troubles.shift();
    if (trouble === 'limit') return [429, { ok: false, error: 'ratelimited' }, { 'retry-after': slack.waitSeconds }];
    if (trouble) return refusal('service_unavailable');
    if (!body.text) return refusal('no_text');
    slack.posts.push({ thread: body.thread_ts, text: body.text.slice(0, 40_000), body });
    return [200, { ok: true, channel: body.channel, ts: `${unixTime()}.${++count}` }];
  });
  slack.sockets.on('connection', (socket) => {
    socket.on('message', (data) => acknowledged.add(JSON.parse(data).envelope_id));
    socket.send(JSON.stringify({ type: 'hello', num_connections: slack.sockets.clients.size }));
  });

  return Object.assign(slack, {
    settings: {
      botToken: { env: 'SLACK_BOT' },
      signingSecret: { env: 'SLACK_SIGNING' },
      apiUrl: `http://${slack.host}/api/`,
    },

    /** A message in a channel. `@Pawl` in it is a mention of the bot. */
    event(user, typed, fields = {}) {
      const text = typed.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replace('@Pawl', '<@UPAWL>');
      const ts = `${unixTime()}.${String(++count).padStart(6, '0')}`;
      const event = { type: 'message', channel: 'C1', channel_type: 'channel', user, text, ts, ...fields };
      return {
        type: 'event_callback',
        event_id: `Ev${count}`,
        authorizations: [{ user_id: 'UPAWL', is_bot: true }],
        event,
      };
    },

    deliver(url, payload, { secret = SLACK_ENV.SLACK_SIGNING, time = unixTime() } = {}) {
      const body = JSON.stringify(payload);
      const signature = `v0=${createHmac('sha256', secret).update(`v0:${time}:${body}`).digest('hex')}`;
      return deliver(`${url}/chat/slack`, body, { 'x-slack-signature': signature, 'x-slack-request-timestamp': time });
    },

    async push(payload) {
      const socket = await until(() => [...slack.sockets.clients].find(({ readyState, OPEN }) => readyState === OPEN));
      const envelope_id = randomUUID();
      socket.send(JSON.stringify({ type: 'events_api', envelope_id, payload, accepts_response_payload: false }));
      await until(() => acknowledged.has(envelope_id));
    },
  });
}
