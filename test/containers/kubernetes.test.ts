import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { DEFAULT_SETTINGS, PROXY_SERVICE_PORTS } from '@pawl/proto';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRuntimes } from '../../packages/sandbox/src/index.ts';
import { openSandbox, otherServer, serveOnHost, trustedSite } from '../../packages/sandbox/test/harness.ts';
import { create, installSandboxes, kubectl } from './cluster.ts';
import { containerContract, POSTGRES } from './contract.ts';
import { IMAGES } from './images.ts';

const { PAWL_TEST_HOST: host, PAWL_TEST_POLICIES: switchPolicies } = process.env;
if (!host) throw new Error('Set PAWL_TEST_HOST to the address at which pods reach this machine.');

const site = await trustedSite(host);
const release = installSandboxes(site.authority);
const { kubernetes, secret } = release;
afterAll(release.uninstall);
process.env.KUBECONFIG = release.configOf('controller');

const optionsWith = (changes) => ({ dataDir: '.', kubernetes: { ...kubernetes, ticketSecret: secret, ...changes } });
const replica = (changes?) => createRuntimes(optionsWith(changes)).pick('auto');
const runtime = await replica();
const open = (options?) => openSandbox(runtime, options);

const inSandboxes = (...args) => kubectl(['--namespace', kubernetes.namespace, ...args]);
const list = (kind, goalId, labels = '') =>
  JSON.parse(inSandboxes('get', kind, '-o=json', `--selector=pawl.dev/goal=${goalId}${labels}`)).items;
const claimed = (goalId) => list('pods', goalId, ',pawl.dev/state=claimed');
const eventually = (look) => expect.poll(look, { timeout: 60_000, interval: 500 });

containerContract(runtime, site);

describe('spare pods', () => {
  test('one warmed by the controller is claimed by the verifier, and is never used twice', async () => {
    const spec = { goalId: randomUUID(), role: 'verifier', round: 1, settings: DEFAULT_SETTINGS };
    await runtime.warm(spec);
    await runtime.warm(spec);
    const spares = list('pods', spec.goalId).map(({ metadata }) => metadata.name);

    vi.stubEnv('KUBECONFIG', release.configOf('verifier'));
    onTestFinished(() => vi.unstubAllEnvs());
    onTestFinished(() => runtime.remove(spec.goalId));
    const verifier = await replica();
    const first = await verifier.open(spec, new AbortController().signal);
    const nameOf = async ({ run }) => (await run('printf $HOSTNAME', { timeoutSeconds: 60 })).output;
    expect([await nameOf(first)]).toEqual(spares);

    // The first is still open, as it would be if its replica had hung.
    expect(spares).not.toContain(await nameOf(await open(spec)));
    await expect(nameOf(first)).rejects.toMatchObject({ kind: 'transient' });
  });

  test("a quota is named, and a goal's own spare gives way to it", async () => {
    const spec = { goalId: randomUUID(), role: 'verifier', round: 1, settings: DEFAULT_SETTINGS };
    await eventually(() => inSandboxes('get', 'pods', '-o=name')).toBe('');
    await runtime.warm(spec);
    inSandboxes('create', 'quota', 'one', '--hard=pods=1');
    onTestFinished(() => inSandboxes('delete', 'quota', 'one'));
    await eventually(() => inSandboxes('get', 'quota', 'one', '-o=jsonpath={.status.used.pods}')).toBe('1');

    expect(await (await open({ goalId: spec.goalId })).sh('echo in')).toBe('in');
    await expect(openSandbox(await replica({ startTimeoutSeconds: 1 }))).rejects.toThrow(/quota is used up.*pods=1/);
  });
});

describe("the cluster's failures", () => {
  test('a pod that no node takes gives the reason, and is not left waiting', async () => {
    const goalId = randomUUID();
    const picky = await replica({ nodeSelector: { 'pawl.dev/test': 'nowhere' }, startTimeoutSeconds: 3 });
    await expect(openSandbox(picky, { goalId, role: 'verifier' })).rejects.toThrow(/cannot be scheduled.*selector/);
    expect(list('pods', goalId)).toEqual([]);
  });

  test('a pod that is deleted in mid-command is named as the cause', async () => {
    const { goalId, run } = await open();
    const running = run('sleep 60');
    inSandboxes('delete', 'pod', '--wait=false', claimed(goalId)[0].metadata.name);
    await expect(running).rejects.toThrow("The sandbox's pod was deleted");
  });

  test("a killed server's sandbox ends by itself, and its pod and volume are collected", async () => {
    const goalId = randomUUID();
    onTestFinished(() => runtime.remove(goalId));
    const order = { options: optionsWith({}), name: 'auto', goalId, settings: { services: [POSTGRES] } };
    const { server } = await otherServer({ ...order, command: 'sleep 600 &' });
    const sandbox = () => claimed(goalId)[0].status.containerStatuses.find(({ name }) => name === 'sandbox').state;
    expect(sandbox()).toHaveProperty('running');

    server.kill('SIGKILL');
    await eventually(sandbox).toHaveProperty('terminated');
    expect(await runtime.goals()).toContain(goalId);
    await eventually(() => list('pods', goalId)).toEqual([]);
    await runtime.remove(goalId);
    await eventually(() => list('pvc', goalId)).toEqual([]);
  });
});

describe('isolation', () => {
  const viaProxy = (port) => String.raw`exec 3<>/dev/tcp/127.0.0.1/29128
    printf 'GET http://${host}:${port}/ HTTP/1.0\r\n\r\n' >&3; cat <&3`;

  /** Which of a server on this machine, the canary and a neighbouring sandbox can be reached with no proxy. */
  async function reachableFrom(pods) {
    const { port } = await serveOnHost(undefined, { address: host });
    const services = [{ command: 'node -e "net.createServer().listen(8080)"', port: 8080 }];
    const [{ sh }, neighbour] = await Promise.all([
      openSandbox(pods),
      openSandbox(pods, { image: IMAGES.sandbox, services }),
    ]);
    await neighbour.startServices();
    const targets = {
      host: `${host}/${port}`,
      canary: `${kubernetes.proxyHost}/${PROXY_SERVICE_PORTS.canary}`,
      neighbour: `${claimed(neighbour.goalId)[0].status.podIP}/8080`,
    };
    const attempts = Object.entries(targets).map(
      ([name, address]) => `timeout 2 bash -c ': </dev/tcp/${address}' 2>/dev/null && echo ${name} &`,
    );
    return (await sh(`{ ${attempts.join(' ')} } | sort`)).split('\n').filter(Boolean);
  }

  test('a sandbox reaches nothing but the proxy', async () => expect(await reachableFrom(runtime)).toEqual([]));

  test('each sandbox has its own allow-list, which outlives the proxy and is not in its pod', async () => {
    const { port } = await serveOnHost(undefined, { address: host });
    const registries = [{ url: `http://${host}:${port}/npm/`, token: randomUUID() }];
    const [allowed, other] = await Promise.all([open({ registries }), open()]);
    expect(await allowed.sh(viaProxy(port))).toContain('from the host');
    expect(await other.sh(viaProxy(port))).toContain('403');
    expect([await allowed.refusedHosts(), await other.refusedHosts()]).toEqual([[], [`${host}:${port}`]]);
    expect(claimed(allowed.goalId)[0].spec.containers).toEqual(claimed(other.goalId)[0].spec.containers);

    kubectl(['--namespace', release.namespace, 'delete', 'pods', '--all']);
    await eventually(() => allowed.sh(viaProxy(port))).toContain('from the host');
  });

  test('the namespace refuses a pod that is not restricted', () => {
    const spec = { containers: [{ name: 'plain', image: IMAGES.bare }] };
    const pod = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'plain' }, spec };
    expect(() => create(kubernetes.namespace, pod)).toThrow('violates PodSecurity "restricted');
  });

  test('where policies are not enforced nothing runs, unless the operator chose an open network', async () => {
    // With no command that turns enforcement off, a namespace that has no policy behaves the same.
    onTestFinished(() => (switchPolicies ? execSync(`${switchPolicies} on`) : release.apply()));
    if (switchPolicies) execSync(`${switchPolicies} off`);
    else inSandboxes('delete', 'networkpolicy', '--all');

    const spec = { goalId: randomUUID(), role: 'actor', round: 1, settings: DEFAULT_SETTINGS };
    expect(await reachableFrom(await replica({ openNetwork: true }))).toEqual(['canary', 'host', 'neighbour']);
    await Promise.all([
      expect(open()).rejects.toMatchObject({
        kind: 'unavailable',
        message: expect.stringContaining('does not enforce NetworkPolicy'),
      }),
      runtime.warm(spec),
    ]);

    onTestFinished(() => runtime.remove(spec.goalId));
    await eventually(() => list('pods', spec.goalId)[0].status.phase).toBe('Failed');
    expect(list('pods', spec.goalId)[0].status.containerStatuses.map(({ containerID }) => containerID)).toEqual([
      undefined,
      undefined,
    ]);
  });
});
