import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMirrors } from '@pawl/git';
import { resolveSettings } from '@pawl/project';
import type { CheckResult, Condition, SettingsLayer, Verification } from '@pawl/proto';
import { createRuntimes } from '@pawl/sandbox';
import { type Files, makeRepository } from '@pawl/test/repository';
import { afterAll } from 'vitest';
import type { Bench } from '../src/bench.ts';
import { recordBaseline, verifyRound } from '../src/verify.ts';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'pawl-verifier-')));
const runtimes = createRuntimes({ dataDir: join(home, 'sandboxes') });
const mirrors = createMirrors(join(home, 'mirrors'));

afterAll(async () => {
  await runtimes.close();
  for (const goalId of await runtimes.goals()) await runtimes.remove(goalId);
  rmSync(home, { recursive: true, force: true });
});

/** In CI a missing toolchain fails the test, so that nothing is skipped there unnoticed. */
export const lacks = (tool: string) =>
  process.env.CI !== 'true' && spawnSync('bash', ['-c', `command -v ${tool}`]).status !== 0;

export interface GoalOptions extends SettingsLayer {
  criteria?: Condition[];
  hidden?: Record<string, string>;
  /** Keeps `$HOME` from one sandbox to the next, which spares Go from building its standard library each time. */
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
  const goalId = keepCaches ? 'with-caches' : randomUUID();
  const notes = new Map<string, Buffer>();
  const reported: CheckResult[] = [];
  let opened = 0;

  const bench: Bench = {
    mirror,
    start,
    settings,
    criteria: criteria.map((condition, index) => ({ id: `c${index + 1}`, revision: 1, source: 'user', condition })),
    hiddenChecks: Object.entries(hidden).map(([path, text]) => ({
      path,
      executable: text.startsWith('#!'),
      base64: Buffer.from(text).toString('base64'),
    })),
    async openSandbox() {
      const spec = { goalId, role: keepCaches ? 'actor' : 'verifier', round: ++opened, settings } as const;
      const sandbox = await runtime.open(spec, new AbortController().signal);
      if (keepCaches) await sandbox.run('rm -rf ~/.pawl; find . -mindepth 1 -delete', { timeoutSeconds: 30 });
      return sandbox;
    },
    load: async (name) => notes.get(name),
    save: async (name, data) => void notes.set(name, data),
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
    round: async (changes: Files, base = start) => verifyRound(bench, { base, commit: await branch(changes, base) }),
  };
}

export type Goal = Awaited<ReturnType<typeof openGoal>>;

/** What the goal's rules do with a verification, under a judge who says done and approves nothing by name. */
export function fateOf({ regressions, testChanges, unmet, covered }: Verification) {
  if (regressions.length > 0) return 'rejected';
  if (testChanges.some(({ approver }) => approver === 'person')) return 'person';
  if (testChanges.some(({ approver }) => approver === 'judge')) return 'judge';
  if (unmet.length > 0) return 'continues';
  return covered ? 'completes' : 'unproven';
}

/** For an assertion's message. */
export const account = ({ checks, ...rest }: Verification) =>
  JSON.stringify({ ...rest, output: checks.map((check) => check.output.slice(-1500)) }, null, 2);
