import { commandsIn, filesAt } from '@pawl/project';
import type { Commands, Verification } from '@pawl/proto';
import { assessAlone, assessRound, type Inspected } from './assess.ts';
import type { Bench, Notes } from './bench.ts';
import { withStartingValues } from './checks/acceptance.ts';
import { runHiddenChecks } from './checks/hidden.ts';
import { NO_SUITE } from './checks/suite.ts';
import { type Approach, type Base, inspect } from './inspect.ts';
import { type CommitRecord, loadRecord, saveRecord } from './record.ts';
import { createSite, type Site } from './site.ts';
import { summarise } from './standing.ts';
import { atMost } from './wording.ts';

const MOST_TOLD = 20;

interface Verified {
  verification: Verification;
  record: CommitRecord;
}

const NO_RECORD = { setUp: false, suite: NO_SUITE, lint: null, met: [], measures: {} };

/** Runs every check on a commit that has nothing to be compared with, and keeps the results for later rounds. */
export async function recordBaseline(bench: Bench, commit: string, shared?: Notes): Promise<Verification> {
  return (await verify(bench, commit, { afresh: true, shared })).verification;
}

/**
 * Runs every check on a commit, and says how it is worse than its base.
 * With itself as base, it is checked again, on a fresh install.
 */
export async function verifyRound(
  bench: Bench,
  { base, commit }: { base: string; commit: string },
  approach: Omit<Approach, 'shared'> = {},
): Promise<Verification> {
  if (base === commit && !(await loadRecord(bench, base))) return recordBaseline(bench, commit);
  const [record, files, changes] = await Promise.all([
    recordOf(bench, base),
    filesAt(bench.mirror, base),
    bench.mirror.changes(base, commit),
  ]);
  return (await verify(bench, commit, base === commit ? { afresh: true } : approach, { files, record, changes }))
    .verification;
}

/** Installs afresh. If that makes the very files that a verification ran on, its results are a fresh install's. */
export async function confirmInstall(bench: Bench, earlier: Verification): Promise<Verification | undefined> {
  const { commit, commands } = earlier;
  const digest = (await loadRecord(bench, commit))?.install;
  if (!digest || !commands.setup) return undefined;
  const site = createSite(bench, await filesAt(bench.mirror, commit), commands.setup);
  const finish = site.begin('setup', commands.setup);
  const { setup } = await site.open({ afresh: true });
  if (setup?.digest !== digest) return undefined;
  await finish(
    true,
    `${setup.run.output}\nThis fresh install is the same, file for file, as the one that was checked.`,
  );
  const checks = [...site.checks, ...earlier.checks.filter(({ kind }) => kind !== 'setup')];
  return { ...earlier, checks, reused: false };
}

/** Verifies the commit if need be, off the timeline, where its red checks would read as the round's own. */
async function recordOf(bench: Bench, commit: string): Promise<CommitRecord> {
  return (await loadRecord(bench, commit)) ?? (await verify({ ...bench, report: async () => {} }, commit, {})).record;
}

async function verify(bench: Bench, commit: string, approach: Approach, base?: Base): Promise<Verified> {
  const files = await filesAt(bench.mirror, commit);
  const found = await commandsIn(files, bench.settings);
  // A commit that hides its test command from detection is still held to its base's.
  const test = found.test ?? (base?.record.suite.evidence === 'none' ? undefined : base?.record.commands.test);
  const commands = { ...found, ...(test && { test }) };

  const start = commit === bench.start && !base ? undefined : await recordOf(bench, bench.start);
  const measures = start ? await withStartingValues(bench, { ...start.measures, ...base?.record.measures }) : {};

  const site = createSite(bench, files, commands.setup);
  const inspection = await inspect(site, commands, measures, base, approach);
  if ('rejected' in inspection) return rejectedEarly(site, commands, inspection.rejected);
  const verified = await conclude({ site, commands, inspection }, start, base);
  // A second look that could not even install says nothing against what the first one saw.
  const learnedNothing = base?.files.commit === commit && !verified.record.setUp;
  if (!learnedNothing) await saveRecord(bench, commit, verified.record);
  return verified;
}

function rejectedEarly({ files, checks }: Site, commands: Commands, reasons: string[]): Verified {
  const regressions = atMost(MOST_TOLD, reasons);
  const unproven = { tests: null, testChanges: [], covered: false, receipts: [], reused: false, cannotRun: null };
  return {
    record: { ...NO_RECORD, commands },
    verification: { ...unproven, commit: files.commit, commands, checks, regressions, unmet: regressions },
  };
}

async function conclude(inspected: Inspected, start: CommitRecord | undefined, base?: Base): Promise<Verified> {
  const { site, commands, inspection } = inspected;
  const { setUp, acceptance, lint, install, reused } = inspection;
  const { commit } = site.files;
  const isRound = start && base && base.files.commit !== commit;
  const assessment = isRound
    ? await assessRound(inspected, start, base)
    : await assessAlone(inspected, start, base?.record.suite);
  const hidden = setUp ? await runHiddenChecks(site, base?.record.met ?? []) : { met: [], unmet: [], regressions: [] };

  const { tested, tests, testChanges } = assessment;
  const suite = { ...(tested?.suite ?? NO_SUITE), tests };
  const regressions = isRound ? [...inspection.regressions, ...assessment.regressions, ...hidden.regressions] : [];
  const unmet = [...acceptance.unmet, ...hidden.unmet, ...assessment.unmet];
  return {
    record: {
      commands,
      setUp,
      install,
      suite,
      lint,
      met: [...acceptance.met, ...hidden.met],
      measures: acceptance.measures,
    },
    verification: {
      commit,
      commands,
      checks: site.checks,
      tests: tested && summarise(tested, assessment),
      regressions: atMost(MOST_TOLD, regressions),
      testChanges,
      covered: suite.evidence !== 'none' || site.checks.some(({ kind }) => kind === 'criterion' || kind === 'hidden'),
      unmet: atMost(MOST_TOLD, unmet.length > 0 ? unmet : regressions),
      receipts: acceptance.receipts,
      reused,
      cannotRun: isRound ? null : inspection.obstacle,
    },
  };
}
