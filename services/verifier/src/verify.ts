import { commandsIn, filesAt } from '@pawl/project';
import type { Verification } from '@pawl/proto';
import { assessAlone, assessRound, type Inspected } from './assess.ts';
import type { Bench } from './bench.ts';
import { withStartingValues } from './checks/acceptance.ts';
import { runHiddenChecks } from './checks/hidden.ts';
import { NO_SUITE } from './checks/suite.ts';
import { type Base, inspect } from './inspect.ts';
import { type CommitRecord, loadRecord, saveRecord } from './record.ts';
import { createSite } from './site.ts';
import { summarise } from './standing.ts';
import { atMost } from './wording.ts';

const MOST_TOLD = 20;

interface Verified {
  verification: Verification;
  record: CommitRecord;
}

/** Runs every check on a commit that has nothing to be compared with, and keeps the results for later rounds. */
export async function recordBaseline(bench: Bench, commit: string): Promise<Verification> {
  return (await verify(bench, commit)).verification;
}

/** Runs every check on a commit, and says how it is worse than its base. With itself as base, it is checked again. */
export async function verifyRound(bench: Bench, round: { base: string; commit: string }): Promise<Verification> {
  const { base, commit } = round;
  if (base === commit && !(await loadRecord(bench, base))) return recordBaseline(bench, commit);
  const [record, files, changes] = await Promise.all([
    recordOf(bench, base),
    filesAt(bench.mirror, base),
    bench.mirror.changes(base, commit),
  ]);
  return (await verify(bench, commit, { files, record, changes })).verification;
}

/** Verifies the commit if need be, off the timeline, where its red checks would read as the round's own. */
async function recordOf(bench: Bench, commit: string): Promise<CommitRecord> {
  return (await loadRecord(bench, commit)) ?? (await verify({ ...bench, report: async () => {} }, commit)).record;
}

async function verify(bench: Bench, commit: string, base?: Base): Promise<Verified> {
  const files = await filesAt(bench.mirror, commit);
  const found = await commandsIn(files, bench.settings);
  // A commit that hides its test command from detection is still held to its base's.
  const test = found.test ?? (base?.record.suite.evidence === 'none' ? undefined : base?.record.commands.test);
  const commands = { ...found, ...(test && { test }) };

  const start = commit === bench.start && !base ? undefined : await recordOf(bench, bench.start);
  const measures = start ? await withStartingValues(bench, { ...start.measures, ...base?.record.measures }) : {};

  const site = createSite(bench, files, commands.setup);
  try {
    const inspection = await inspect(site, commands, measures, base);
    const verified = await conclude({ site, commands, inspection }, start, base);
    // A second look that could not even install says nothing against what the first one saw.
    const learnedNothing = base?.files.commit === commit && !verified.record.setUp;
    if (!learnedNothing) await saveRecord(bench, commit, verified.record);
    return verified;
  } finally {
    await site.close();
  }
}

async function conclude(inspected: Inspected, start: CommitRecord | undefined, base?: Base): Promise<Verified> {
  const { site, commands, inspection } = inspected;
  const { setUp, acceptance, lint } = inspection;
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
    record: { commands, setUp, suite, lint, met: [...acceptance.met, ...hidden.met], measures: acceptance.measures },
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
      cannotRun: isRound ? null : inspection.obstacle,
    },
  };
}
