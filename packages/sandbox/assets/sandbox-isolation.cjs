// A pod's first container, run as `node -e`. Nothing from the workspace's images starts until it exits with 0.
// It makes the volume's folders, then shows that the pod reaches the proxy and cannot reach the canary beside it.
const { once } = require('node:events');
const { mkdirSync } = require('node:fs');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');

const { folders, host, ports, openNetwork, exitCodes } = JSON.parse(process.argv[1]);

/** Many network plugins apply a policy only some time after a pod has started. */
const PATIENCE_MS = 10_000;
/**
 * The proxy's own policy may not know a new pod for a second or so, and the kernel resends a dropped packet only after
 * another. So the first tries are short, and they lengthen for the sake of a slow network.
 */
const timeoutAfter = (waitedMs) => Math.round(150 + waitedMs / 10);
const SILENCE_MS = 100;

/** An HTTP/2 server speaks first, so data shows that the proxy itself answered. */
async function reachesProxy(timeoutMs) {
  const socket = net.connect(ports.proxy, host);
  try {
    await once(socket, 'data', { signal: AbortSignal.timeout(timeoutMs) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** The proxy answers before and after the canary is tried, so its silence cannot be the network's. */
async function observe(timeoutMs) {
  const started = performance.now();
  if (!(await reachesProxy(timeoutMs))) return 'noProxy';
  let reached = false;
  // Several, since one packet can be lost.
  const attempts = [1, 2, 3].map(() => net.connect(ports.canary, host, () => (reached = true)).on('error', () => {}));
  await sleep(SILENCE_MS + 3 * (performance.now() - started));
  const stillUp = await reachesProxy(timeoutMs);
  for (const socket of attempts) socket.destroy();
  if (reached) return 'open';
  return stillUp ? 'isolated' : 'noProxy';
}

async function main() {
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  if (openNetwork) return;
  const began = performance.now();
  const waited = () => performance.now() - began;
  for (;;) {
    const seen = await observe(timeoutAfter(waited()));
    if (seen === 'isolated') return;
    if (waited() > PATIENCE_MS) process.exit(exitCodes[seen]);
    await sleep(50);
  }
}

main();
