import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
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
    const team = await startTeam({
      team: { integrations: { telegram: bot, discord: bot, slack: { ...bot, appToken: bot.botToken } } },
      model: {
        env: { PAWL_MODEL: 'openai-compatible/scripted', PAWL_BASE_URL: provider, PAWL_API_KEY: secrets.model },
      },
      services: ['controller'],
      env: {
        ...{ PAWL_DATABASE_URL: database.href, PAWL_NATS_URL: natsUrl(secrets.nats), PAWL_SECRET: secrets.shared },
        BOT_TOKEN: secrets.chat,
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
    const refusals = [
      await ana.post('/v1/goals', { workspace: 'shop', objective: 'Fix add' }),
      await team.admin.post('/v1/workspaces', { repository: `${withPassword}/shop.git` }),
      await team.admin.send('PATCH', '/v1/workspaces/shop', {
        registries: [{ url: withPassword, token: secrets.registry }],
      }),
      await team.admin.send('DELETE', `/v1/tokens/${token}`),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([422, 400, 400, 404]);
    expect(refusals[0].body.detail).toContain('[credential]');

    const absent = Object.assign(new URL(database), { pathname: '/absent', password: secrets.wrong });
    team.start('verifier', { PAWL_DATABASE_URL: absent.href }).catch(() => {});
    team.start('verifier', { PAWL_NATS_URL: natsUrl(secrets.wrong) }).catch(() => {});
    await until(
      () =>
        /Cannot use the database/.test(team.logs()) &&
        /Cannot use NATS/.test(team.logs()) &&
        team.logs().includes('/bot[secret]/') &&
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
