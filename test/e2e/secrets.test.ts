import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { freshDatabase } from '../database.ts';
import { listen } from '../git-server.ts';
import { startNats } from '../nats.ts';
import { until } from './server.ts';
import { canRunTeam, GIT_TOKEN, startTeam } from './team.ts';

/** A failing server that repeats all that it was sent, as some do. */
function echo({ headers, url }, response, status) {
  const decoded = atob(/^Basic (.*)/.exec(headers.authorization ?? '')?.[1] ?? '');
  const message = `Refused ${headers.authorization} ${decoded} ${url}`;
  return response
    .writeHead(status, message, { 'content-type': 'text/plain' })
    .end(JSON.stringify({ error: { message }, message, description: message }));
}

/** An identity provider that does the same with a request for a token. */
async function echoingIssuer() {
  const issuer = await listen(({ url, headers }, response) => {
    const metadata = { issuer, authorization_endpoint: `${issuer}/auth`, token_endpoint: `${issuer}/token` };
    const error = `Refused ${decodeURIComponent(atob(headers.authorization?.slice('Basic '.length) ?? ''))}`;
    const [status, body] = url === '/token' ? [400, { error }] : [200, metadata];
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  return issuer;
}

/** An IMAP server that does the same with every command. Returns its port. */
async function echoingMailbox() {
  const server = createServer((socket) => {
    socket.write('* OK [CAPABILITY IMAP4rev1] Ready\r\n');
    createInterface(socket)
      .on('line', (line) => socket.write(`${line.split(' ')[0]} NO Refused ${line}\r\n`))
      .on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

test.runIf(canRunTeam)(
  'no secret is in any log, trace, event, report, error or table, though servers repeat them',
  async () => {
    const database = new URL(await freshDatabase());
    database.password ||= 'the-password-of-postgres';
    const secrets = {
      model: 'sk-the-key-of-the-model',
      nats: 'the-password-of-nats',
      registry: 'the-token-of-the-registry',
      chat: '7000:the-token-of-the-bot',
      mail: 'the-password-of-the-mailbox',
      oidc: 'the-secret-of-the-client',
      webhook: btoa('the key that signs each webhook'),
      inUrl: 'a-password-in-a-url',
      wrong: 'a-password-that-is-wrong',
      shared: 'the-secret-that-seals-all-the-others',
      database: database.password,
      git: GIT_TOKEN,
      basic: btoa(`bot:${GIT_TOKEN}`),
    };
    const nats = await startNats({ flags: ['--user', 'pawl', '--pass', secrets.nats] });
    const natsUrl = (password) => nats.url.replace('//', `//pawl:${password}@`);
    let traces = '';
    const collector = await listen(async (request, response) => {
      traces += await text(request);
      response.end();
    });
    const provider = await listen((request, response) => echo(request, response, 401));
    const bot = { botToken: { env: 'BOT_TOKEN' }, apiUrl: provider };
    const mail = { host: '127.0.0.1', port: await echoingMailbox(), security: 'none', password: { env: 'MAIL' } };
    const team = await startTeam({
      team: {
        publicUrl: 'http://pawl.test',
        oidc: { issuer: await echoingIssuer(), clientId: 'pawl', groups: [{ group: 'all', role: 'viewer' }] },
        integrations: {
          ...{ telegram: bot, discord: bot, slack: { ...bot, appToken: bot.botToken } },
          email: { address: 'pawl@pawl.example', imap: mail, smtp: mail },
          webhooks: [{ name: 'audit', url: `${provider}/${secrets.inUrl}`, secret: { env: 'WEBHOOK' } }],
        },
      },
      model: {
        env: { PAWL_MODEL: 'openai-compatible/scripted', PAWL_BASE_URL: provider, PAWL_API_KEY: secrets.model },
      },
      services: ['controller'],
      env: {
        ...{ PAWL_DATABASE_URL: database.href, PAWL_NATS_URL: natsUrl(secrets.nats), PAWL_SECRET: secrets.shared },
        ...{ BOT_TOKEN: secrets.chat, MAIL: secrets.mail, WEBHOOK: secrets.webhook },
        PAWL_OIDC_CLIENT_SECRET: secrets.oidc,
        ...{ PAWL_LOG_LEVEL: 'debug', OTEL_EXPORTER_OTLP_ENDPOINT: collector, OTEL_BSP_SCHEDULE_DELAY: '50' },
      },
    });
    const remote = await team.addWorkspace('shop', { registries: [{ url: provider, token: secrets.registry }] });
    const { token } = (await team.admin.post('/v1/tokens', { user: 'ana', role: 'operator' })).body;
    const ana = team.as(token);

    const { id, detail } = await ana.wait((await ana.start('shop')).id);
    expect(detail).toContain('Refused Bearer [key]');
    remote.intercept = (request, response) => echo(request, response, 403);
    const withPassword = provider.replace('//', `//bot:${secrets.inUrl}@`);
    const browser = team.browser();
    const state = new URL((await browser.get('/auth/oidc')).headers.get('location')).searchParams.get('state');
    const refusals = [
      await ana.post('/v1/goals', { workspace: 'shop', objective: 'Fix add' }),
      await team.admin.post('/v1/workspaces', { repository: `${withPassword}/shop.git` }),
      await team.admin.send('PATCH', '/v1/workspaces/shop', {
        registries: [{ url: withPassword, token: secrets.registry }],
      }),
      await team.admin.send('DELETE', `/v1/tokens/${token}`),
      await browser.get(`/auth/oidc/callback?code=any&state=${state}`),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([422, 400, 400, 404, 403]);
    expect(refusals[0].body.detail).toContain('[credential]');

    const absent = Object.assign(new URL(database), { pathname: '/absent', password: secrets.wrong });
    team.start('verifier', { PAWL_DATABASE_URL: absent.href }).catch(() => {});
    team.start('verifier', { PAWL_NATS_URL: natsUrl(secrets.wrong) }).catch(() => {});
    await until(
      () =>
        /Cannot use the database/.test(team.logs()) &&
        /Cannot use NATS/.test(team.logs()) &&
        ['/bot[secret]/', 'refused the sign-in', 'audit answered 401'].every((words) => team.logs().includes(words)) &&
        ['slack', 'discord'].every((channel) => team.logs().includes(`"channel":"${channel}"`)) &&
        traces.includes('chat scripted'),
    );

    const paths = ['', '/events', '/report', '/report?format=markdown'].map((part) => `/v1/goals/${id}${part}`);
    const pages = await Promise.all(
      [...paths, '/v1/workspaces', '/v1/tokens', '/v1/health', '/metrics'].map(team.admin.get),
    );
    const seen = [team.logs(), traces, await team.everythingStored(), JSON.stringify([refusals, pages])].join();
    const leaked = Object.entries({ ...secrets, token, admin: team.token }).filter(([, secret]) =>
      seen.includes(secret),
    );
    expect(leaked).toEqual([]);
  },
);
