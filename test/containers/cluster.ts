/** The chart's sandbox templates, installed alone in the cluster of KUBECONFIG. The proxy runs from this checkout. */
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KubernetesSandboxes } from '@pawl/proto';
import { buildSync } from 'esbuild';
import { parseAllDocuments } from 'yaml';
import { IMAGES } from './images.ts';

const root = join(import.meta.dirname, '../..');
// Runtimes under test are given a KUBECONFIG with fewer rights.
const env = { ...process.env };

export const kubectl = (args, input?) =>
  execFileSync('kubectl', args, { env, encoding: 'utf8', input: input && JSON.stringify(input) }).trim();
export const create = (namespace, ...items) =>
  kubectl(['create', '--namespace', namespace, '--filename', '-'], { apiVersion: 'v1', kind: 'List', items });

function renderChart(namespace) {
  const templates = ['namespace', 'network-policy', 'rbac', 'proxy'].map((name) => `-s=templates/sandbox/${name}.yaml`);
  const values = `sandbox.namespace=${namespace}-sandboxes,sandbox.proxy.replicas=1,network.caBundle.configMap=ca`;
  const args = ['template', 'pawl', join(root, 'charts/pawl'), '-n', namespace, '--set', values, ...templates];
  return parseAllDocuments(execFileSync('helm', args, { env, encoding: 'utf8' })).map((document) => document.toJS());
}

function bundleProxy() {
  const contents = `import { startProxyService } from './packages/proxy/src/service.ts';
    const { stop } = await startProxyService({ secret: process.env.PAWL_TICKET_SECRET });
    process.on('SIGTERM', () => stop().then(() => process.exit()));`;
  const options = { bundle: true, minify: true, write: false, format: 'esm', platform: 'node' } as const;
  return buildSync({ stdin: { contents, resolveDir: root }, ...options }).outputFiles[0].text;
}

/** The proxy trusts `authority`, as it would a company's. */
export function installSandboxes(authority) {
  const namespace = `pawl-test-${randomUUID().slice(0, 8)}`;
  const secret = randomUUID();
  const folder = mkdtempSync(join(tmpdir(), 'pawl-test-'));

  const objects = renderChart(namespace);
  const pod = objects.find(({ kind }) => kind === 'Deployment').spec.template.spec;
  Object.assign(pod.containers[0], { image: IMAGES.sandbox, args: ['node', '/code/proxy.mjs'] });
  pod.containers[0].volumeMounts.push({ name: 'code', mountPath: '/code' });
  pod.volumes.push({ name: 'code', configMap: { name: 'code' } });

  kubectl(['create', 'namespace', namespace]);
  create(
    namespace,
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'pawl-secrets' }, stringData: { 'ticket-secret': secret } },
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'code' }, data: { 'proxy.mjs': bundleProxy() } },
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'ca' }, data: { 'ca.crt': authority } },
  );
  const apply = () => kubectl(['apply', '--filename', '-'], { apiVersion: 'v1', kind: 'List', items: objects });
  apply();
  kubectl(['rollout', 'status', '--namespace', namespace, 'deployment/pawl-proxy', '--timeout=150s']);

  const kubernetes = KubernetesSandboxes.parse({
    namespace: `${namespace}-sandboxes`,
    pawlImage: IMAGES.sandbox,
    image: IMAGES.bare,
    proxyHost: kubectl(['get', '--namespace', namespace, 'service/pawl-proxy', '-o=jsonpath={.spec.clusterIP}']),
    storageSize: '1Gi',
    requests: { cpus: 0.01, memoryMiB: 16 },
  });
  return {
    namespace,
    kubernetes,
    secret,
    apply,
    /** A KUBECONFIG with only the rights that the chart gives a service. */
    configOf(service) {
      const config = JSON.parse(kubectl(['config', 'view', '--minify', '--flatten', '-o=json']));
      config.users[0].user.as = `system:serviceaccount:${namespace}:pawl-${service}`;
      writeFileSync(join(folder, service), JSON.stringify(config), { mode: 0o600 });
      return join(folder, service);
    },
    uninstall() {
      kubectl(['delete', 'namespace', '--wait=false', namespace, kubernetes.namespace]);
      rmSync(folder, { recursive: true });
    },
  };
}
