/** What the chart makes of values that the installed release does not use. The API server checks each rendering. */
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { run } from './programs.ts';
import { helm, release } from './release.ts';

async function render(values) {
  const args = ['--namespace', release.namespace];
  const text = await run('helm', [...args, 'template', 'other', 'charts/pawl', '--values', '-'], values);
  const objects = parseAllDocuments(text).flatMap((document) => document.toJS() ?? []);
  const items = objects.filter(({ metadata }) => (metadata.namespace ?? release.namespace) === release.namespace);
  await run('kubectl', [...args, 'create', '--dry-run=server', '--filename', '-'], {
    apiVersion: 'v1',
    kind: 'List',
    items,
  });
  const named = (kind, name) => objects.find((object) => object.kind === kind && object.metadata.name === name);
  return { objects, named, podOf: (service) => named('Deployment', `other-pawl-${service}`).spec.template.spec };
}

const variable = (pod, name) => pod.containers[0].env.find((each) => each.name === name);
const from = (key) => ({ secret: 'mine', key });

test('each secret reaches only the services that need it', async () => {
  const { objects, podOf } = await render({
    models: { actor: 'anthropic/claude', providers: { anthropic: { apiKey: from('model-key') } } },
    workspaces: [
      {
        name: 'shop',
        repository: 'git@git.example.com:shop.git',
        credential: { kind: 'ssh', privateKey: from('ssh-key'), knownHosts: 'git.example.com ssh-ed25519 AAAA' },
        registries: [{ url: 'https://npm.example.com', token: from('npm-token') }],
      },
    ],
    integrations: { telegram: { botToken: from('bot-token') } },
    network: { proxy: from('proxy-url') },
    gateway: {
      oidc: {
        issuer: 'https://login.example.com',
        clientId: 'pawl',
        clientSecret: from('oidc-secret'),
        groups: [{ group: 'all', role: 'viewer' }],
      },
    },
  });
  const holders = (key) =>
    ['gateway', 'controller', 'verifier', 'judge', 'proxy'].filter((name) => JSON.stringify(podOf(name)).includes(key));

  expect(holders('model-key')).toEqual(['controller', 'judge']);
  expect(holders('PAWL_SECRET')).toEqual(['gateway', 'controller', 'verifier', 'judge']);
  expect(holders('ticket-secret')).toEqual(['controller', 'verifier', 'proxy']);
  expect(holders('proxy-url')).toHaveLength(5);
  for (const key of ['ssh-key', 'npm-token', 'bot-token', 'oidc-secret', 'admin-token'])
    expect(holders(key)).toEqual(['gateway']);
  expect(JSON.parse(variable(podOf('gateway'), 'PAWL_TEAM').value).workspaces).toMatchObject([
    {
      credential: { privateKey: { file: '/etc/pawl/secrets/mine/ssh-key' } },
      registries: [{ token: { file: '/etc/pawl/secrets/mine/npm-token' } }],
    },
  ]);
  expect(objects.filter(({ kind }) => kind.startsWith('Cluster'))).toEqual([]);
});

test("a team's own Postgres, NATS, Ingress, proxy and CA take the place of the defaults", async () => {
  const { objects, named, podOf } = await render({
    postgres: { url: from('database') },
    nats: { url: from('bus') },
    ingress: { host: 'pawl.example.com', tlsSecret: 'tls', className: 'nginx' },
    network: { proxy: 'http://proxy.example.com:3128', noProxy: ['.corp'], caBundle: { configMap: 'ca' } },
  });

  expect(objects.filter(({ metadata }) => /postgres|nats/.test(metadata.name))).toEqual([]);
  expect(variable(podOf('judge'), 'PAWL_DATABASE_URL').valueFrom.secretKeyRef).toEqual({
    name: 'mine',
    key: 'database',
  });
  expect(named('Ingress', 'other-pawl').spec.tls).toEqual([{ hosts: ['pawl.example.com'], secretName: 'tls' }]);
  expect(JSON.parse(variable(podOf('gateway'), 'PAWL_TEAM').value).publicUrl).toBe('https://pawl.example.com');
  expect(variable(podOf('gateway'), 'NODE_USE_ENV_PROXY').value).toBe('1');
  for (const pod of ['gateway', 'controller', 'proxy'].map(podOf)) {
    expect(variable(pod, 'HTTPS_PROXY').value).toBe('http://proxy.example.com:3128');
    expect(variable(pod, 'NO_PROXY').value).toContain('.corp');
    expect(pod.volumes).toContainEqual(expect.objectContaining({ name: 'ca' }));
  }
});

test('a misspelt value, or a secret written in place, is refused', async () => {
  await expect(render({ gatewya: {} })).rejects.toThrow('gatewya');
  await expect(render({ models: { providers: { anthropic: { apiKey: 'sk-plain' } } } })).rejects.toThrow('apiKey');
  await expect(render({ network: { proxy: 'http://me:password@proxy.example.com' } })).rejects.toThrow('proxy');
});

test('the installed release passes its own test', async () => {
  expect(await helm('test', 'pawl')).toMatch(/Phase: +Succeeded/);
});
