import { lookup } from 'node:dns/promises';
import { isIPv6 } from 'node:net';
import { Fault, type KubernetesSandboxes, messageOf, PROXY_SERVICE_PORTS } from '@pawl/proto';
import { sealTicket } from '@pawl/proxy';
import { CERTIFICATE_FOLDER, encloseIn } from '../container/enclosure.ts';
import { planNetwork } from '../registries.ts';
import { createRoster } from '../roster.ts';
import type { OwnedRuntime, SandboxSpec } from '../sandbox.ts';
import { toolchainVariables } from '../toolchain.ts';
import { type Cluster, connectToCluster, nameOf } from './cluster.ts';
import { hasEnded } from './diagnosis.ts';
import { LABELS, podFor, volumeName } from './manifests.ts';
import { endPod, type Order, restock, takePod } from './pods.ts';
import { createSpentPods } from './spent.ts';

/** `ticketSecret` is the one that the proxy has. */
export type KubernetesOptions = KubernetesSandboxes & { ticketSecret: string };

export function createKubernetes({ ticketSecret, ...options }: KubernetesOptions): OwnedRuntime {
  const roster = createRoster();
  const spent = createSpentPods();
  let connecting: Promise<Cluster> | undefined;
  const connect = () => (connecting ??= connectToCluster(options.namespace));

  async function orderFor(spec: SandboxSpec): Promise<Order & { proxyAddress: string }> {
    const [cluster, proxyAddress] = await Promise.all([connect(), addressOf(options.proxyHost)]);
    return { cluster, spent, options, spec, proxyAddress, manifest: podFor(options, spec, proxyAddress) };
  }

  return {
    name: 'kubernetes',
    open: (spec, signal) =>
      roster.open(spec, signal, async () => {
        // The variables of a user's terminal name files on another machine, so the service's own are used.
        const [order, network] = await Promise.all([
          orderFor(spec),
          planNetwork(spec, toolchainVariables(process.env), CERTIFICATE_FOLDER),
        ]);
        const host = isIPv6(order.proxyAddress) ? `[${order.proxyAddress}]` : order.proxyAddress;
        const ticket = sealTicket(ticketSecret, network.policy, options.startTimeoutSeconds + options.lifetimeSeconds);
        const exit = { url: `http://${host}:${PROXY_SERVICE_PORTS.proxy}`, ticket };
        const pod = await takePod(order, signal);
        // One verification may need several sandboxes in turn. If the spare fails, opening it will say why.
        const restocked = spec.role === 'verifier' && restock(order).catch(() => {});
        return encloseIn(pod, network, exit, signal).finally(() => restocked);
      }),
    warm: (spec) => roster.inTurn(spec.goalId, async () => restock(await orderFor(spec))),
    remove: (goalId) =>
      roster.remove(goalId, async () => {
        const [cluster] = await Promise.all([connect(), spent.remove(goalId)]);
        const pods = await cluster.pods({ [LABELS.goal]: goalId });
        await Promise.all([cluster.deleteVolume(volumeName(goalId)), ...pods.map((pod) => endPod(cluster, pod))]);
      }),
    async goals() {
      const cluster = await connect();
      const [pods, volumes] = await Promise.all([cluster.pods(), cluster.volumes()]);
      // A paused goal's spares, and the pods of a server that died, would otherwise stay until the goal ends.
      await Promise.all(pods.filter(hasEnded).map((pod) => cluster.deletePod(nameOf(pod), 1)));
      const staying = [...pods, ...volumes].filter(({ metadata }) => !metadata?.deletionTimestamp);
      return [...new Set(staying.flatMap(({ metadata }) => metadata?.labels?.[LABELS.goal] ?? []))];
    },
    // Each pod proves its own isolation, and a gateway has no right to ask the cluster anything.
    async probe() {},
    close: () => roster.close().then(() => spent.remove()),
  };
}

/** A sandbox has no DNS, so it is given the address. */
async function addressOf(proxyHost: string): Promise<string> {
  try {
    return (await lookup(proxyHost)).address;
  } catch (cause) {
    throw new Fault('transient', `The proxy's Service, ${proxyHost}, cannot be found: ${messageOf(cause)}.`, { cause });
  }
}
