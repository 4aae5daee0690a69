// A pod's first container, run as `node -e`. Nothing from the workspace's images starts until it exits with 0.
// It makes the volume's folders, then shows that the pod reaches the proxy and cannot reach the canary beside it.
const { once } = require('node:events');
const { mkdirSync } = require('node:fs');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');

const { folders, host, ports, openNetwork, exitCodes } = JSON.parse(process.argv[1]);

/** Many network plugins apply a policy only some time after a pod has started. */
const PATIENCE_MS = 10_000;
/** The proxy's own policy may not know a new pod yet, and the kernel resends a dropped packet only after a second. */
const PROXY_TIMEOUTS_MS = [150, 150, 300, 1000];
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
  const deadline = performance.now() + PATIENCE_MS;
  for (let turn = 0; ; turn++) {
    const seen = await observe(PROXY_TIMEOUTS_MS[turn] ?? PROXY_TIMEOUTS_MS.at(-1));
    if (seen === 'isolated') return;
    if (performance.now() > deadline) process.exit(exitCodes[seen]);
    await sleep(50);
  }
}

main();
