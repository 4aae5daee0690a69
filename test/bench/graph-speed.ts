/**
 * Builds the graph of 5,000 real source files, gathered from the checkouts, then changes one at a time.
 * Usage: node test/bench/graph-speed.ts CHECKOUT...
 */
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createMirrors } from '../../packages/git/src/index.ts';
import { graphOf, mapOf } from '../../packages/graph/src/index.ts';
import { git, SOURCE } from './graph-commits.ts';

const FILES = 5000;
const CHANGES = 21;
const OBJECTIVE = 'Retry a request whose connection times out, and report the last error in the response headers';

using scratch = mkdtempDisposableSync(join(tmpdir(), 'pawl-bench-'));
const mirrors = createMirrors(join(scratch.path, 'mirrors'));
const location = join(scratch.path, 'repository');
git(scratch.path, 'init', '--quiet', location);

const files = await gather(process.argv.slice(2).map((path) => resolve(path)));
if (files.length < FILES)
  throw new Error(`The checkouts have ${files.length} distinct source files. Name enough for ${FILES}.`);
const first = commit(files);
const megabytes = files.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6;
const mirror = await mirrors.open({ location });

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
const build = await timed(() => graphOf(mirror, first));
delay.disable();

const [updates, maps] = [[], []];
for (let index = 0, head = first; index < CHANGES; index++) {
  const { path, bytes } = files[Math.floor((index * FILES) / CHANGES)];
  head = commit([{ path, bytes: Buffer.concat([bytes, Buffer.from('\n')]) }], head);
  updates.push(await timed(() => graphOf(mirror, head)));
  maps.push(await timed(() => mapOf(mirror, head, [OBJECTIVE], 4096)));
}

const definitions = build.result.reduce((sum, file) => sum + file.definitions.length, 0);
console.log(`${build.result.length} files, ${megabytes.toFixed(1)} MB, ${definitions} definitions`);
console.table({ build: medians([build]), 'update, median': medians(updates), 'map, median': medians(maps) });
console.log(
  `Event-loop delay in the build: p99 ${(delay.percentile(99) / 1e6).toFixed(1)} ms, most ${(delay.max / 1e6).toFixed(1)} ms`,
);

/** Each blob once, so that the cache saves nothing. */
async function gather(checkouts) {
  const gathered = new Map();
  for (const checkout of checkouts) {
    const source = await mirrors.open({ location: checkout });
    const entries = await source.list(git(checkout, 'rev-parse', 'HEAD').trim());
    const paths = new Map(entries.filter(({ path }) => SOURCE.test(path)).map(({ oid, path }) => [oid, path]));
    for await (const batch of source.blobs([...paths.keys()], 2 ** 20)) {
      for (const [oid, bytes] of batch) gathered.set(oid, { path: `${basename(checkout)}/${paths.get(oid)}`, bytes });
    }
  }
  return [...gathered.values()].slice(0, FILES);
}

function commit(changed, parent) {
  const header = `commit refs/heads/bench\ncommitter Bench <bench@example.com> 0 +0000\ndata 0\n${parent ? `from ${parent}\n` : ''}`;
  const parts = changed.flatMap(({ path, bytes }) => [`M 100644 inline ${path}\ndata ${bytes.length}\n`, bytes]);
  const input = Buffer.concat([header, ...parts].map((part) => Buffer.from(part)));
  execFileSync('git', ['fast-import', '--quiet'], { cwd: location, input });
  return git(location, 'rev-parse', 'bench').trim();
}

/** CPU time leaves out git's own processes. */
async function timed(work) {
  const [start, all, main] = [performance.now(), process.cpuUsage(), process.threadCpuUsage()];
  const result = await work();
  const ms = ({ user, system }) => (user + system) / 1000;
  return {
    result,
    wall: performance.now() - start,
    cpu: ms(process.cpuUsage(all)),
    main: ms(process.threadCpuUsage(main)),
  };
}

function medians(runs) {
  const median = (key) => Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1]);
  return { 'wall, ms': median('wall'), 'CPU, ms': median('cpu'), 'main thread CPU, ms': median('main') };
}
