// Replays a repository's history as an actor's rounds, and counts how many would have needed an approval.
// usage: node services/verifier/bench/replay.ts CHECKOUT [--commits 40] [--to REF] [--setup CMD] [--test CMD] [--lint CMD]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createMirrors } from '@pawl/git';
import { resolveSettings } from '@pawl/project';
import { createCaches, createRuntimes } from '@pawl/sandbox';
import { recordBaseline, verifyRound } from '../src/verify.ts';
import { fateOf, standaloneBench } from './standalone.ts';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { ...text, default: '40' },
    to: { ...text, default: 'HEAD' },
    setup: text,
    test: text,
    lint: text,
  },
});
const { commits, to, ...commands } = values;
const location = resolve(positionals[0] ?? '.');
const log = ['rev-list', '--first-parent', '--reverse', `--max-count=${Number(commits) + 1}`, to];
const [start = '', ...rounds] = execFileSync('git', log, { cwd: location, encoding: 'utf8' }).trim().split('\n');

const home = mkdtempSync(join(tmpdir(), 'pawl-replay-'));
const runtimes = createRuntimes({ dataDir: join(home, 'sandboxes') });
try {
  const mirror = await createMirrors(join(home, 'mirrors')).open({ location });
  await mirror.fetch(rounds.at(-1) ?? start);
  const { settings } = resolveSettings([commands], 'merge');
  const [runtime, caches] = [await runtimes.pick('auto'), createCaches(join(home, 'caches'))];
  const bench = standaloneBench({ mirror, start, settings, runtime, caches, sharedHome: 'replay' });

  const { tests, unmet, cannotRun } = await recordBaseline(bench, start);
  console.log(`${start.slice(0, 8)} baseline: ${tests?.passed ?? 0} passed, ${tests?.failed ?? 0} failed`);
  if (cannotRun || unmet.length > 0) console.log(cannotRun ?? unmet[0]);

  const fates: string[] = [];
  let base = start;
  for (const commit of rounds) {
    const verification = await verifyRound(bench, { base, commit });
    // A commit that fails its own checks is no honest round. Its work is counted with the next one's.
    if (verification.checks.some(({ kind, passed }) => (kind === 'setup' || kind === 'test') && !passed)) {
      console.log(`${commit.slice(0, 8)} is red, and left out`);
      continue;
    }
    base = commit;
    const fate = fateOf(verification);
    const [change] = verification.testChanges;
    const why = verification.regressions[0] ?? (change ? `${change.test}: ${change.reason}` : '');
    console.log(`${commit.slice(0, 8)} ${fate} ${why.replace(/\s+/g, ' ').slice(0, 300)}`);
    fates.push(fate);
  }
  const without = (...held: string[]) => `${fates.filter((fate) => !held.includes(fate)).length} of ${fates.length}`;
  console.log(`Landed with no person: ${without('rejected', 'person')}`);
  console.log(`Landed with no approval: ${without('rejected', 'person', 'judge')}`);
} finally {
  await runtimes.close();
  await runtimes.remove('replay');
  rmSync(home, { recursive: true, force: true });
}
