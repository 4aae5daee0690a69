/** Installs one release, with two replicas of each service, in a namespace of its own, for the whole run. */
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findImages } from './images.ts';
import { run } from './programs.ts';

async function freePort(host) {
  const server = createServer().listen(0, host);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A forward is tied to one pod, so it is made again whenever that pod goes. */
async function forward(namespace, port, signal) {
  while (!signal.aborted) {
    const args = ['--namespace', namespace, 'port-forward', 'service/pawl', `${port}:80`];
    await once(spawn('kubectl', args, { stdio: 'ignore', signal }), 'exit').catch(() => {});
    await sleep(200);
  }
}

function valuesFor({ namespace, host, ports, images }) {
  const [, repository, tag] = /^(.+):([^:/]+)$/.exec(images.pawl);
  // Small enough for a node of two cores to hold a rollout.
  const service = { replicas: 2, resources: { requests: { cpu: '10m' } } };
  return {
    image: { repository, tag },
    models: {
      actor: 'openai-compatible/scripted',
      providers: {
        'openai-compatible': { baseUrl: `http://${host}:${ports.model}/v1`, apiKey: { secret: 'keys', key: 'model' } },
      },
    },
    workspaces: [
      {
        name: 'shop',
        repository: `http://${host}:${ports.git}/repository.git`,
        credential: { kind: 'https', username: 'bot', token: { secret: 'keys', key: 'git' } },
        settings: { env: { LITERAL: '$$ and $(PAWL_SECRET)' } },
      },
    ],
    gateway: { ...service, allowHttp: true },
    controller: service,
    verifier: service,
    judge: service,
    sandbox: { namespace: `${namespace}-sandboxes`, image: images.sandbox, requests: { cpus: 0.01 }, proxy: service },
    postgres: { image: images.postgres },
    nats: { image: images.nats },
  };
}

export default async function install({ provide }) {
  const host = process.env.PAWL_TEST_HOST;
  if (!host) throw new Error("Set PAWL_TEST_HOST to this machine's address as the cluster's pods see it.");
  const namespace = `pawl-test-${randomBytes(3).toString('hex')}`;
  const ports = { model: await freePort(host), git: await freePort(host), gateway: await freePort('127.0.0.1') };
  const keys = { model: randomBytes(16).toString('hex'), git: randomBytes(16).toString('hex') };
  const images = await findImages();
  const kubectl = (...args) => run('kubectl', ['--namespace', namespace, ...args]);
  const forwarding = new AbortController();

  async function remove() {
    forwarding.abort();
    if (process.env.PAWL_TEST_KEEP) return console.log(`The release is kept in the namespace ${namespace}.`);
    // Only a running controller lifts a GoalRun's finalizer.
    await kubectl('delete', 'goalruns', '--all', '--timeout=30s').catch(console.error);
    await kubectl('delete', 'namespace', namespace, `${namespace}-sandboxes`, '--ignore-not-found', '--wait=false');
  }

  try {
    await kubectl('apply', '--server-side', '--force-conflicts', '--filename', 'charts/pawl/crds');
    await kubectl('create', 'namespace', namespace);
    await kubectl('label', 'namespace', namespace, 'pod-security.kubernetes.io/enforce=restricted');
    await kubectl(
      'create',
      'secret',
      'generic',
      'keys',
      ...Object.entries(keys).map(([key, value]) => `--from-literal=${key}=${value}`),
    );
    const values = valuesFor({ namespace, host, ports, images });
    const helm = ['--namespace', namespace, '--values', '-', '--wait', '--timeout', '4m'];
    await run('helm', ['install', 'pawl', 'charts/pawl', '--skip-crds', ...helm], values);
    const token = atob(await kubectl('get', 'secret', 'pawl-secrets', '--output', 'jsonpath={.data.admin-token}'));
    void forward(namespace, ports.gateway, forwarding.signal);
    provide('release', {
      namespace,
      host,
      ports,
      keys,
      images,
      values,
      url: `http://127.0.0.1:${ports.gateway}`,
      token,
    });
  } catch (error) {
    console.error(await kubectl('get', 'pods'));
    console.error(
      await kubectl('logs', '--selector', 'app.kubernetes.io/name=pawl', '--prefix', '--tail=5', '--ignore-errors'),
    );
    await remove();
    throw error;
  }
  return remove;
}
