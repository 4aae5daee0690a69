// Prints the median times in docs/sandbox.md: node packages/sandbox/test/bench.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '@pawl/proto';
import { createRuntimes } from '../src/index.ts';

async function report(name, repeats, step) {
  const times = [];
  for (let i = 0; i < repeats; i++) {
    const start = performance.now();
    await step();
    times.push(performance.now() - start);
  }
  console.log(`${name}: ${times.sort((a, b) => a - b)[repeats >> 1].toFixed(1)} ms`);
}

const dataDir = mkdtempSync(join(tmpdir(), 'pawl-bench-'));
const runtimes = createRuntimes({ dataDir });
const runtime = await runtimes.pick('bubblewrap');
const spec = { goalId: 'bench', role: 'actor', round: 1, settings: DEFAULT_SETTINGS };
const open = () => runtime.open(spec, new AbortController().signal);

await report('Close a sandbox and open the next', 21, open);
const sandbox = await open();
await report('Run echo', 501, () => sandbox.run('echo', { timeoutSeconds: 10 }));
const stdin = Buffer.alloc(50 * 2 ** 20);
await report('Send 50 MiB in and out', 5, () => sandbox.transfer('cat', { stdin, maxBytes: stdin.length }));

await runtimes.close();
rmSync(dataDir, { recursive: true });
