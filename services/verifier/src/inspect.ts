import type { Change } from '@pawl/git';
import type { Files } from '@pawl/project';
import { type Commands, Fault } from '@pawl/proto';
import { withoutPassingTests } from '@pawl/test-results';
import type { Notes } from './bench.ts';
import { type Acceptance, checkCriteria } from './checks/acceptance.ts';
import { settleFlakes } from './checks/flakes.ts';
import { checkLint } from './checks/lint.ts';
import { isOutage, obstacleIn } from './checks/obstacle.ts';
import { checkQuickly } from './checks/quick.ts';
import { runSuite } from './checks/suite.ts';
import { checkSyntax } from './checks/syntax.ts';
import type { CommitRecord } from './record.ts';
import { borrow, lend } from './shared-baseline.ts';
import { type Preparation, reopen, type Site } from './site.ts';
import type { Tested } from './standing.ts';
import { ending } from './wording.ts';

/** What a commit is compared with. A commit that is checked again is compared with its own earlier record. */
export interface Base {
  files: Files;
  record: CommitRecord;
  changes: Change[];
}

export interface Approach {
  /** Installs whatever is cached, so that a goal may complete on the result. */
  afresh?: boolean;
  /** A command that may reject the round before its suite runs. */
  quickTest?: string;
  /** Where the workspace's goals leave each other their baselines' test runs. */
  shared?: Notes;
}

/** What the commit's own checks showed, before any other version of it is tried. */
export interface Inspection {
  setUp: boolean;
  tested: Tested | null;
  acceptance: Acceptance;
  lint: CommitRecord['lint'];
  regressions: string[];
  /** What the machine lacks, if that is why the checks could not start. */
  obstacle: string | null;
  /** Whether the install, or the test run, was made earlier. */
  reused: boolean;
  install?: string;
}

export async function inspect(
  site: Site,
  commands: Commands,
  measures: CommitRecord['measures'],
  base: Base | undefined,
  { afresh, quickTest, shared }: Approach,
): Promise<Inspection | { rejected: string[] }> {
  const finish = site.begin('setup', commands.setup ?? '');
  const preparation = await site.open({ afresh });
  const { setup } = preparation;
  if (setup) await finish(preparation.kind !== 'setup_failed', setup.run.output);
  const failure = await failureOf(preparation, site, commands, base);
  const syntax = base ? await checkSyntax(site, base.files, base.changes) : [];
  if (failure) {
    const acceptance = { receipts: [], measures, met: [], unmet: [failure.problem], regressions: [] };
    const regressions = base?.record.setUp ? [...syntax, failure.problem] : syntax;
    return {
      setUp: false,
      tested: null,
      acceptance,
      lint: null,
      regressions,
      obstacle: failure.obstacle,
      reused: false,
    };
  }

  if (quickTest && base?.record.setUp) {
    const rejected = await checkQuickly(site, quickTest, base);
    if (rejected.length > 0) return { rejected: [...syntax, ...rejected] };
    // Nothing that the quick command left behind may help the suite to pass.
    await reopen(site);
  }

  const note = JSON.stringify([site.files.commit, commands, setup?.digest]);
  const borrowed = shared && (await borrow(site, shared, note));
  const tested = borrowed ?? (commands.test ? await test(site, commands.test, base) : null);
  const nothingPassed = tested && !tested.suite.green && !tested.suite.tests.some(({ status }) => status === 'passed');
  const obstacle = nothingPassed ? obstacleIn(tested.command, tested.run, await site.sandbox().refusedHosts()) : null;
  if (shared && tested && !borrowed) await lend(shared, note, tested, obstacle);
  const acceptance = await checkCriteria(site, tested?.suite.tests ?? [], measures, base?.record.met ?? []);
  // Last, because a linter may rewrite files.
  const linted = commands.lint ? await checkLint(site, commands.lint, base?.record) : null;

  const regressions = [...syntax, ...acceptance.regressions, ...(linted?.regressions ?? [])];
  const origin = borrowed ? { reused: true } : { reused: setup?.reused ?? false, install: setup?.digest };
  return { setUp: true, tested, acceptance, lint: linted?.lint ?? null, regressions, obstacle, ...origin };
}

async function failureOf(
  preparation: Preparation,
  site: Site,
  { setup: command = '' }: Commands,
  base: Base | undefined,
) {
  const { kind } = preparation;
  const setup = preparation.setup?.run;
  const refused = await site.sandbox().refusedHosts();
  const isRound = Boolean(base?.changes.length);

  if (kind === 'service_failed') {
    const { fault } = preparation;
    // A service can be the project's own code. It is the round's doing only if the failure points at its files.
    if (isRound && base?.record.setUp && !base.changes.some(({ path }) => fault.message.includes(path))) throw fault;
    return { problem: fault.message, obstacle: fault.message };
  }
  if (kind === 'ready' || !setup) return null;

  const hosts = refused.length > 0 ? `\nThe sandbox may not reach ${refused.join(', ')}.` : '';
  const problem = `The set-up command \`${command}\` ${ending(setup)}${hosts}`;
  if ((base || site.files.commit !== site.bench.start) && !hosts && isOutage(setup))
    throw new Fault('transient', problem);
  return { problem, obstacle: obstacleIn(command, setup, refused) };
}

async function test(site: Site, command: string, base: Base | undefined): Promise<Tested> {
  const finish = site.begin('test', command);
  const { run, suite: first } = await runSuite(site, command);
  const { suite, flaky } =
    base && !run.stoppedBy ? await settleFlakes(site, command, base.record.suite, first) : { suite: first, flaky: [] };
  const notes = [
    suite.evidence === 'status' && 'No result for single tests was found, so the exit status is the only evidence.',
    suite.evidence === 'none' && 'No test ran, so this is not evidence.',
    flaky.length > 0 && `Flaky, and passed when run again: ${flaky.join(', ')}`,
  ];
  await finish(suite.green, [withoutPassingTests(run.output), ...notes].filter(Boolean).join('\n'));
  return { command, run, suite, flaky };
}
