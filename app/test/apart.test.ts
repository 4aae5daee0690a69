/** The four services as processes of their own, on real Postgres and NATS. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json, text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../packages/client/src/index.ts';
import { freshDatabase, hasPostgres } from '../../test/database.ts';
import { ownPawl } from '../../test/e2e/fixture.ts';
import { breakMul, CALCULATOR, fixAdd, gate, say, scriptModel } from '../../test/e2e/script.ts';
import { listen, serveGit } from '../../test/git-server.ts';
import { hasNats, startNats } from '../../test/nats.ts';
import { makeRepository, tempDir } from '../../test/repository.ts';

const PAWL = join(import.meta.dirname, '../../bin/pawl.js');
const token = 'an-admin-token-of-some-32-characters';
const objective = 'Make the failing tests pass';
const soon = (check) => vi.waitFor(check, { timeout: 150_000, interval: 250 });

function launch(service, env) {
  const { PATH, HOME, PAWL_BWRAP } = process.env;
  const child = spawn(PAWL, ['serve', '--service', service, '--port', '0'], {
    env: { PATH, HOME, PAWL_BWRAP, PAWL_HOME: tempDir(), PAWL_SECRET: 's'.repeat(32), ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit').then(([code]) => code);
  const stop = () => (child.kill('SIGTERM') ? exited : child.exitCode);
  onTestFinished(stop);
  return { stderr: child.stderr, exited, stop };
}

async function startService(service, env) {
  const { stderr, stop } = launch(service, env);
  for await (const line of createInterface(stderr)) {
    const { msg, url } = JSON.parse(line);
    if (msg === 'started') return { url, stop, stderr: stderr.resume() };
  }
  throw new Error(`The ${service} ended before it started.`);
}

/** Only the controller and the judge get the model's key. */
async function startTeam(model, more = {}) {
  const nats = await startNats();
  const shared = { PAWL_DATABASE_URL: await freshDatabase(), PAWL_NATS_URL: nats.url, ...more };
  const envs = {
    gateway: { PAWL_MODEL: model.env.PAWL_MODEL, PAWL_ADMIN_TOKEN: token, PAWL_TEAM: '{ "allowHttp": true }' },
    controller: model.env,
    verifier: {},
    judge: model.env,
  };
  const start = (service) => startService(service, { ...shared, ...envs[service] });
  const services = await Promise.all(Object.keys(envs).map(start));
  const api = createClient({ url: services[0].url, token });
  const { location } = await serveGit(makeRepository(CALCULATOR), 'git-token');
  const credential = { kind: 'https', username: 'bot', token: 'git-token' };
  await api.createWorkspace({ name: 'shop', repository: location, credential });
  const completion = (id) => soon(async () => expect(await api.goal(id)).toMatchObject({ status: 'completed' }));
  return { api, nats, services, start, completion };
}

async function collectSpans() {
  const spans = [];
  const url = await listen(async (request, response) => {
    for (const { resource, scopeSpans } of (await json(request)).resourceSpans) {
      const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
      for (const span of scopeSpans.flatMap((scope) => scope.spans)) {
        const attributes = Object.fromEntries(span.attributes.map(({ key, value }) => [key, Object.values(value)[0]]));
        spans.push({ ...span, service, attributes });
      }
    }
    response.end('{}');
  });
  return { spans, env: { OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' } };
}

describe.runIf(hasPostgres && hasNats)('services that run apart', { timeout: 240_000 }, () => {
  test('complete a goal, with probes, metrics, and one trace a round that holds no text', async () => {
    const { spans, env } = await collectSpans();
    const model = await scriptModel({ actor: [...breakMul, ...fixAdd] }, 'anthropic/claude-sonnet-5-5');
    const { api, services, completion } = await startTeam(model, env);

    await completion((await api.createGoal({ workspace: 'shop', objective })).id);

    const ask = (path) => Promise.all(services.map(({ url }) => fetch(url + path)));
    for (const { status } of [...(await ask('/healthz')), ...(await ask('/readyz'))]) expect(status).toBe(200);
    const metrics = (await Promise.all((await ask('/metrics')).map((reply) => reply.text()))).join('');
    expect(metrics.match(/^pawl_rounds_total.*/gm).sort()).toEqual([
      'pawl_rounds_total{outcome="landed"} 1',
      'pawl_rounds_total{outcome="rolled_back"} 1',
    ]);
    expect(metrics).toContain('pawl_goals{status="running"} 0');
    expect(metrics).not.toContain('shop');

    expect(await Promise.all(services.map(({ stop }) => stop()))).toEqual([0, 0, 0, 0]);
    const roots = spans.filter(({ parentSpanId }) => !parentSpanId);
    expect(roots.map(({ attributes }) => attributes['pawl.round']).sort()).toEqual([0, 1, 2]);
    const last = roots.find(({ attributes }) => attributes['pawl.round'] === 2);
    const steps = spans.filter(({ traceId, parentSpanId }) => traceId === last.traceId && parentSpanId === last.spanId);
    expect(steps.map(({ service, name }) => `${service} ${name}`)).toEqual(
      expect.arrayContaining([
        'pawl-controller act',
        'pawl-verifier verify',
        'pawl-controller land',
        'pawl-judge judge',
      ]),
    );
    const judging = steps.find(({ name }) => name === 'judge');
    expect(spans.find(({ parentSpanId }) => parentSpanId === judging.spanId)).toMatchObject({
      name: 'chat claude-sonnet-5-5',
      attributes: { 'gen_ai.provider.name': 'anthropic', 'gen_ai.usage.input_tokens': expect.any(Number) },
    });
    expect(JSON.stringify(spans)).not.toMatch(/failing tests|src\/add|sk-scripted/);
  });

  test('hand a job over on SIGTERM, and go on after NATS loses everything', async () => {
    const [first, second] = [gate(say('Never heard')), gate(fixAdd[0])];
    const { api, nats, services, start, completion } = await startTeam(await scriptModel({ actor: [first, second] }));
    const { id } = await api.createGoal({ workspace: 'shop', objective });
    await first.reached;

    await start('controller');
    expect(await services[1].stop()).toBe(0);
    // The call in flight is settled by the release, and not ten seconds later, when the lease would run out.
    expect((await api.events(id)).items.filter(({ type }) => type === 'model.failed')).toHaveLength(1);
    await second.reached;

    await nats.restart({ keepData: false });
    second.open();
    await completion(id);
  });

  test('stop at once while they wait for a database', async () => {
    const closed = await startNats();
    await closed.kill();
    const PAWL_DATABASE_URL = closed.url.replace('nats', 'postgres');
    const { stderr, stop } = launch('judge', { PAWL_DATABASE_URL, PAWL_NATS_URL: closed.url });
    expect(String(await once(stderr, 'data'))).toContain('Cannot use the database');
    expect(await stop()).toBe(0);
  });
});

test.each([
  ['verifier', {}, /PAWL_DATABASE_URL: must be set.*\nPAWL_NATS_URL: must be set/],
  ['judge', { PAWL_SECRET: 'short' }, /PAWL_SECRET: must be at least 32/],
  ['proxy', {}, /PAWL_TICKET_SECRET: must be set/],
  ['gateway', { PAWL_ADMIN_TOKEN: token, PAWL_TEAM: '{ hunter2' }, /^pawl: PAWL_TEAM: must be JSON\n$/],
  [
    'judge',
    {
      PAWL_DATABASE_URL: 'postgres://unused.invalid',
      PAWL_NATS_URL: 'nats://unused.invalid',
      PAWL_MODEL: 'openai/gpt',
    },
    /openai\/gpt needs an API key/,
  ],
])('a %s with wrong settings names them, and does not start', async (service, env, message) => {
  const { stderr, exited } = launch(service, env);
  expect(await text(stderr)).toMatch(message);
  expect(await exited).toBe(2);
});

test.runIf(hasNats)('a local server runs on NATS too', async () => {
  const pawl = await ownPawl({ PAWL_NATS_URL: (await startNats()).url });
  const { goal } = await pawl.run(makeRepository(CALCULATOR), await scriptModel({ actor: fixAdd }));
  expect(goal).toMatchObject({ status: 'completed', rounds: 1 });
});
