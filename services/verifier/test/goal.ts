import { randomUUID } from 'node:crypto';
import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMirrors } from '@pawl/git';
import { resolveSettings } from '@pawl/project';
import type { CheckResult, Condition, SettingsLayer, Verification } from '@pawl/proto';
import { createCaches, createRuntimes } from '@pawl/sandbox';
import { type Files, makeRepository } from '@pawl/test/repository';
import { afterAll } from 'vitest';
import { standaloneBench } from '../bench/standalone.ts';
import type { Bench } from '../src/bench.ts';
import { recordBaseline, verifyRound } from '../src/verify.ts';

export { fateOf } from '../bench/standalone.ts';

// These sandboxes reach no registry, and extra certificates double the time that Node takes to start.
delete process.env.NODE_EXTRA_CA_CERTS;

const home = realpathSync(mkdtempSync(join(tmpdir(), 'pawl-verifier-')));
const runtimes = createRuntimes({ dataDir: join(home, 'sandboxes') });
const caches = createCaches(join(home, 'caches'));
const mirrors = createMirrors(join(home, 'mirrors'));

afterAll(async () => {
  await runtimes.close();
  for (const goalId of await runtimes.goals()) await runtimes.remove(goalId);
  rmSync(home, { recursive: true, force: true });
});

export { lacks } from '@pawl/test/tools';

export interface GoalOptions extends SettingsLayer {
  criteria?: Condition[];
  hidden?: Record<string, string>;
  keepCaches?: boolean;
}

/** A real repository and real sandboxes, as the verifier's job would be given them. */
export async function openGoal(files: Files, { criteria = [], hidden = {}, keepCaches, ...layer }: GoalOptions = {}) {
  const repository = makeRepository({}, { path: join(home, randomUUID()), commit: false });
  const commit = (changes: Files) => {
    repository.write(changes);
    for (const [path, text] of Object.entries(changes)) {
      if (String(text).startsWith('#!')) chmodSync(join(repository.path, path), 0o755);
    }
    repository.git('add', '--all', '--force');
    return repository.commit('Work');
  };
  const start = commit(files);
  const mirror = await mirrors.open({ location: repository.path });
  await mirror.fetch(start);

  const { settings } = resolveSettings([layer], 'merge');
  const runtime = await runtimes.pick('auto');
  const plain = standaloneBench({
    mirror,
    start,
    settings,
    runtime,
    caches,
    sharedHome: keepCaches ? 'caches' : undefined,
  });
  const reported: CheckResult[] = [];
  let opened = 0;

  const bench: Bench = {
    ...plain,
    criteria: criteria.map((condition, index) => ({ id: `c${index + 1}`, revision: 1, source: 'user', condition })),
    hiddenChecks: Object.entries(hidden).map(([path, text]) => ({
      path,
      executable: text.startsWith('#!'),
      base64: Buffer.from(text).toString('base64'),
    })),
    openSandbox() {
      opened++;
      return plain.openSandbox();
    },
    report: async (check) => void reported.push(check),
  };

  /** Commits changes on top of `base`, without verifying them. */
  async function branch(changes: Files, base = start) {
    repository.git('checkout', '--quiet', '--force', '--detach', base);
    const id = commit(changes);
    await mirror.fetch(id);
    return id;
  }

  return {
    bench,
    start,
    reported,
    branch,
    sandboxesOpened: () => opened,
    baseline: () => recordBaseline(bench, start),
    round: async (changes: Files, base = start) =>
      verifyRound(bench, { base, commit: await branch(changes, base) }, { quickTest: settings.quickTest }),
  };
}

export type Goal = Awaited<ReturnType<typeof openGoal>>;

/** For an assertion's message. */
export const account = ({ checks, ...rest }: Verification) =>
  JSON.stringify({ ...rest, output: checks.map((check) => check.output.slice(-1500)) }, null, 2);
