import { commandsIn, filesAt } from '@pawl/project';
import type { Commands, Verification } from '@pawl/proto';
import { keyOf } from '@pawl/test-results';
import type { Bench } from './bench.ts';
import { softenedCriteria, withStartingValues } from './checks/acceptance.ts';
import { isRun, runHiddenChecks } from './checks/hidden.ts';
import { isVacuous, NO_SUITE } from './checks/suite.ts';
import { type Base, type Inspection, inspect } from './inspect.ts';
import type { Hold } from './ratchet/compare.ts';
import { classify, type Edit } from './ratchet/edits.ts';
import { harnessOf } from './ratchet/harness.ts';
import { approvals, type Ratcheted, ratchet, wholly } from './ratchet/ratchet.ts';
import { type CommitRecord, loadRecord, saveRecord } from './record.ts';
import { createSite, type Site } from './site.ts';
import { summarise, type Tested, unmetTests } from './standing.ts';
import { atMost } from './wording.ts';

const MOST_TOLD = 20;

/** Runs every check on a commit that has nothing to be compared with, and keeps the results for later rounds. */
export async function recordBaseline(bench: Bench, commit: string): Promise<Verification> {
  return (await verify(bench, commit)).verification;
}

/** Runs every check on a commit, and says how it is worse than its base. With itself as base, it is checked again. */
export async function verifyRound(bench: Bench, round: { base: string; commit: string }): Promise<Verification> {
  const { mirror } = bench;
  const { base, commit } = round;
  const [known, files, changes] = await Promise.all([
    loadRecord(bench, base),
    filesAt(mirror, base),
    mirror.changes(base, commit),
  ]);
  if (!known && base === commit) return recordBaseline(bench, commit);
  const record = known ?? (await verify(unreported(bench), base)).record;
  return (await verify(bench, commit, { files, record, changes })).verification;
}

/** The timeline is the round's, and a base's red checks would read as the round's own. */
const unreported = (bench: Bench): Bench => ({ ...bench, report: async () => {} });

async function verify(bench: Bench, commit: string, base?: Base): Promise<Verified> {
  const files = await filesAt(bench.mirror, commit);
  const found = await commandsIn(files, bench.settings);
  // A commit that hides its test command from detection is still held to its base's.
  const test = found.test ?? (base?.record.suite.evidence === 'none' ? undefined : base?.record.commands.test);
  const commands = { ...found, ...(test && { test }) };

  let start = await loadRecord(bench, bench.start);
  if (!start && commit !== bench.start) start = (await verify(unreported(bench), bench.start)).record;
  const inherited = { ...start?.measures, ...base?.record.measures };
  const measures = commit === bench.start ? inherited : await withStartingValues(bench, inherited);

  const site = createSite(bench, files, commands.setup);
  try {
    const inspection = await inspect(site, commands, measures, base);
    const verified = await conclude({ site, commands, inspection, base, start, measures });
    await saveRecord(bench, commit, verified.record);
    return verified;
  } finally {
    await site.close();
  }
}

interface Verified {
  verification: Verification;
  record: CommitRecord;
}

interface Findings {
  site: Site;
  commands: Commands;
  inspection: Inspection;
  base: Base | undefined;
  start: CommitRecord | undefined;
  measures: CommitRecord['measures'];
}

async function conclude(findings: Findings): Promise<Verified> {
  const { site, commands, inspection, base, start } = findings;
  const { bench } = site;
  const seen = inspection.kind === 'inspected' ? inspection : undefined;
  const isRound = base !== undefined && base.files.commit !== site.files.commit;
  const edits = base ? await editsOf(site, base, commands, seen?.tested) : [];

  const tested = seen?.tested && (await withoutVacuity(site, seen.tested, base, edits));
  const redTests = tested ? unmetTests(bench, tested, start?.suite ?? tested.suite) : [];
  let ratcheted: Ratcheted = { regressions: [], testChanges: [], fixed: [], added: [], tests: carried(tested, base) };
  if (isRound && tested && start)
    ratcheted = await ratchet({ site, ...tested, edits, base, start }, redTests.length === 0);
  const holds = isRound ? await otherHolds(findings, edits, tested) : [];

  const hidden = bench.hiddenChecks.filter(isRun).map(({ path }) => path);
  if (seen && hidden.length > 0) await site.restore();
  const passedHidden = seen ? await runHiddenChecks(site) : [];
  const failedHidden = hidden.filter((name) => !passedHidden.includes(name));

  const regressions = [
    ...inspection.regressions,
    ...ratcheted.regressions,
    ...failedHidden
      .filter((name) => seen && base?.record.met.includes(`hidden/${name}`))
      .map((name) => `The hidden check ${name} passed, and now fails.`),
  ];
  const unmet = [
    ...(inspection.kind === 'unprepared' ? [inspection.problem] : inspection.acceptance.unmet),
    ...failedHidden.filter(() => seen).map((name) => `The hidden check ${name} fails.`),
    ...redTests,
  ];
  const suite = { ...(tested?.suite ?? NO_SUITE), tests: ratcheted.tests };
  const receipts = seen?.acceptance.receipts ?? [];
  return {
    record: {
      commands,
      setUp: seen !== undefined,
      suite,
      lint: seen?.lint ?? null,
      met: [...(seen?.acceptance.met ?? []), ...passedHidden.map((name) => `hidden/${name}`)],
      measures: seen?.acceptance.measures ?? findings.measures,
    },
    verification: {
      commit: site.files.commit,
      commands,
      checks: site.checks,
      tests: tested ? summarise(tested, ratcheted) : null,
      regressions: isRound ? atMost(MOST_TOLD, regressions) : [],
      testChanges: [...ratcheted.testChanges, ...approvals(bench.settings.allowTestEdits)(holds)],
      covered: suite.evidence !== 'none' || receipts.length > 0 || (seen !== undefined && hidden.length > 0),
      unmet: atMost(MOST_TOLD, isRound && unmet.length === 0 ? regressions : unmet),
      receipts,
      cannotRun: isRound ? null : inspection.obstacle,
    },
  };
}

async function editsOf(site: Site, base: Base, commands: Commands, tested: Tested | null | undefined): Promise<Edit[]> {
  const tests = [base.record.commands.test, commands.test].filter((command) => command !== undefined);
  const results = [...base.record.suite.tests, ...(tested?.suite.tests ?? [])];
  const harness = await harnessOf(tests, base.files);
  return classify({ changes: base.changes, before: base.files, after: site.files, harness, results });
}

/** A plain command that the user gave is taken at their word. One that Pawl found, or the actor wrote, must earn it. */
async function withoutVacuity(site: Site, tested: Tested, base: Base | undefined, edits: Edit[]): Promise<Tested> {
  const { suite, command } = tested;
  const was = base?.record.suite;
  const inDoubt =
    site.bench.settings.test === undefined || edits.some(({ role }) => role === 'harness') || was?.evidence === 'none';
  const doubted = suite.evidence === 'status' && suite.green && was?.evidence !== 'status' && inDoubt;
  return doubted && (await isVacuous(site, command)) ? { ...tested, suite: { ...suite, evidence: 'none' } } : tested;
}

/** A commit that is checked again keeps what was known of its tests. */
function carried(tested: Tested | null | undefined, base: Base | undefined) {
  const originals = new Map(base?.record.suite.tests.map((test) => [keyOf(test), test.original]));
  return (tested?.suite.tests ?? []).map((test) => ({ ...test, original: originals.get(keyOf(test)) }));
}

/** Changes to checks that the ratchet has no results for. */
async function otherHolds(
  { site, commands, inspection, base }: Findings,
  edits: Edit[],
  tested: Tested | null | undefined,
) {
  if (!base) return [];
  const holds: Hold[] = [];
  const { lint } = base.record.commands;
  if (lint && !commands.lint)
    holds.push({ test: wholly(lint), approver: 'judge', reason: 'The lint command is gone.' });
  if (base.record.suite.evidence === 'none' && (tested?.suite.evidence ?? 'none') === 'none') {
    const reason = 'It was changed or removed while no test can run to show what that does.';
    const unseen = edits.filter(({ role, status }) => (role === 'test' || role === 'support') && status !== 'added');
    holds.push(...unseen.map(({ path }): Hold => ({ test: wholly(path), approver: 'judge', reason })));
  }
  if (inspection.kind === 'unprepared') return holds;
  const round = { changes: base.changes, before: base.files, after: site.files, results: tested?.suite.tests ?? [] };
  return [...holds, ...(await softenedCriteria(site, round, inspection.acceptance, base.record))];
}
