/** Discord's REST API, gateway and interactions, as far as Pawl uses them. See https://docs.discord.com/developers. */
import { generateKeyPairSync, sign } from 'node:crypto';
import { until } from '../e2e/server.ts';
import { deliver, startPlatform, unixTime } from './platform.ts';

export const DISCORD_ENV = { DISCORD_BOT: 'discord-test-token' };

const BOT = { id: '900', username: 'Pawl', bot: true };
const [GUILD_TEXT, PUBLIC_THREAD] = [0, 11];
const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, hello: 10, heartbeatAck: 11 };

export async function startDiscord() {
  const keys = generateKeyPairSync('ed25519');
  const channels = new Map([
    ['100', GUILD_TEXT],
    ['200', GUILD_TEXT],
  ]);
  const sessions = new Set();
  let count = 0;
  const snowflake = () => String(1_400_000_000_000_000_000n + BigInt(++count));

  function createMessage(channel, body) {
    const trouble = discord.troubles.shift();
    const limited = { message: 'You are being rate limited.', retry_after: discord.waitSeconds, global: false };
    if (trouble === 'limit')
      return [429, limited, { 'retry-after': discord.waitSeconds, 'x-ratelimit-scope': 'shared' }];
    if (trouble) return [502, { message: 'Bad Gateway', code: 0 }];
    if (!channels.has(channel)) return [404, { message: 'Unknown Channel', code: 10003 }];
    if (body.content.length > 2000 || body.nonce?.length > 25)
      return [400, { message: 'Invalid Form Body', code: 50035 }];
    discord.posts.push({ thread: channel, text: body.content, body });
    return [200, { id: snowflake() }];
  }

  const discord = await startPlatform(({ path, headers, body }) => {
    const [kind, id, part, messageId, last] = path.replace('/api/v10/', '').split('/');
    if (kind === 'interactions') return [200, Object.assign(discord.callbacks, { [id]: body })];
    if (headers.authorization !== `Bot ${DISCORD_ENV.DISCORD_BOT}`)
      return [401, { message: '401: Unauthorized', code: 0 }];
    const session_start_limit = { total: 1000, remaining: 1000, reset_after: 60_000, max_concurrency: 1 };
    if (kind === 'gateway') return [200, { url: `ws://${discord.host}`, shards: 1, session_start_limit }];
    if (kind === 'applications') return [200, Object.assign(discord.commands, body)];
    if (!part) return [200, { id, type: channels.get(id) }];
    if (last !== 'threads') return createMessage(id, body);
    if (channels.has(messageId)) return [400, { message: 'A thread has already been created', code: 160004 }];
    if (!body.name || body.name.length > 100) return [400, { message: 'Invalid Form Body', code: 50035 }];
    channels.set(messageId, PUBLIC_THREAD);
    return [201, { id: messageId, type: PUBLIC_THREAD }];
  });

  const dispatch = (socket, t, d) => socket.send(JSON.stringify({ op: OP.dispatch, s: ++count, t, d }));
  discord.sockets.on('connection', (socket) => {
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
    socket.on('close', () => sessions.delete(socket));
    socket.on('message', (data) => {
      const { op, d } = JSON.parse(data);
      if (op === OP.heartbeat) return socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (d.token !== DISCORD_ENV.DISCORD_BOT) return socket.close(4004, 'Authentication failed.');
      const ready = {
        user: BOT,
        application: { id: '901' },
        session_id: 's',
        resume_gateway_url: `ws://${discord.host}`,
      };
      dispatch(socket, op === OP.resume ? 'RESUMED' : 'READY', ready);
      sessions.add(socket);
    });
  });

  return Object.assign(discord, {
    commands: [],
    callbacks: {},
    settings: {
      botToken: { env: 'DISCORD_BOT' },
      publicKey: Buffer.from(keys.publicKey.export({ format: 'jwk' }).x, 'base64url').toString('hex'),
      apiUrl: `http://${discord.host}/api`,
    },

    /** `@Pawl` in it is a mention of the bot. */
    message: (user, typed, channel_id = '100') => ({
      ...{ id: snowflake(), type: 0, guild_id: '1', channel_id, author: { id: user } },
      content: typed.replace('@Pawl', `<@${BOT.id}>`),
      mentions: typed.includes('@Pawl') ? [BOT] : [],
    }),

    interaction: (user, name, value = undefined) => ({
      ...{
        id: snowflake(),
        type: 2,
        token: 't',
        channel: { id: '200', type: GUILD_TEXT },
        member: { user: { id: user } },
      },
      data: { type: 1, name, options: value && [{ type: 3, name: 'text', value }] },
    }),

    async push(data, type = 'MESSAGE_CREATE') {
      await until(() => sessions.size > 0);
      for (const socket of sessions) dispatch(socket, type, data);
    },

    deliver(url, interaction, { key = keys.privateKey, time = unixTime() } = {}) {
      const body = JSON.stringify(interaction);
      const signature = sign(null, Buffer.from(`${time}${body}`), key).toString('hex');
      return deliver(`${url}/chat/discord`, body, { 'x-signature-ed25519': signature, 'x-signature-timestamp': time });
    },
  });
}
