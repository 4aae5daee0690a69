// Times Pawl's own git work between two rounds. Usage: node packages/tree/bench/round.ts [FILES...]
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createMirrors } from '@pawl/git';
import { createRuntimes } from '@pawl/sandbox';
import { makeRepository } from '@pawl/test/repository';
import { capture, checkOut } from '../src/index.ts';
import { spec } from '../test/spec.ts';

const run = promisify(execFile);
const ROUNDS = 15;
const goalBranch = 'pawl/bench';

async function measure(count: number, dir: string) {
  const files = Array.from({ length: count }, (_, n) => [`p${n % 50}/m${n % 2500}/f${n}.js`, `export default ${n};\n`]);
  const repository = makeRepository(Object.fromEntries(files), { path: join(dir, 'repository'), commit: false });
  repository.git('config', 'gc.auto', '0');
  repository.commit('Start');
  repository.git('gc', '--quiet');
  repository.git('status');

  const samples: Record<string, number[]> = {};
  async function time<T>(step: string, job: () => Promise<T>): Promise<T> {
    const began = performance.now();
    const result = await job();
    samples[step] = [...(samples[step] ?? []), performance.now() - began];
    return result;
  }

  const runtimes = createRuntimes({ dataDir: dir });
  const sandbox = await (await runtimes.pick('auto')).open(spec, new AbortController().signal);
  const mirror = await time('open', () => createMirrors(join(dir, 'mirrors')).open({ location: repository.path }));
  const start = await time('start', () => mirror.start({ goalBranch }));
  await time('first checkOut', () => checkOut(sandbox, mirror, start.commit));
  // Git rereads every file written in the same second as its index, and no model answers that fast.
  await sleep(1100);

  let base = start.commit;
  for (let round = 0; round < ROUNDS; round++) {
    await time('floor: one git process', () => run('git', ['version']));
    await time('floor: one sandbox call', () => sandbox.transfer(':', { maxBytes: 1 }));
    await sandbox.run(`echo // >> p0/m0/f0.js; echo ${round} > p1/m1/new${round}.js`, { timeoutSeconds: 10 });
    await time('between rounds', async () => {
      const captured = await time('capture', () => capture(sandbox, mirror, base));
      if (captured.kind !== 'changed') throw new Error(`The capture was ${captured.kind}.`);
      const commit = await time('commit', () =>
        mirror.commit({ tree: captured.tree, parents: [base], message: 'Round' }),
      );
      await time('bundle', () => mirror.bundle(commit, base));
      const landing = await time('land', () =>
        mirror.land({ commit, goalBranch, start, delivered: base, deliver: true }),
      );
      if (landing.kind !== 'landed') throw new Error(`The landing was ${landing.kind}.`);
      await time('checkOut', () => checkOut(sandbox, mirror, commit));
      base = commit;
    });
  }
  await runtimes.close();
  const median = (times: number[]) => Number(times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(1));
  return Object.fromEntries(Object.entries(samples).map(([step, times]) => [step, median(times)]));
}

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 50_000];
for (const count of counts) {
  const dir = mkdtempSync(join(tmpdir(), 'pawl-bench-'));
  try {
    console.log(`${count} files, median ms:`, await measure(count, dir));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
