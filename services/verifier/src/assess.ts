import type { Commands } from '@pawl/proto';
import { keyOf } from '@pawl/test-results';
import { isVacuous, NO_SUITE } from './checks/suite.ts';
import type { Base, Inspection } from './inspect.ts';
import { onlyAddsTo } from './ratchet/declarations.ts';
import { classify, type Edit } from './ratchet/edits.ts';
import { harnessOf } from './ratchet/harness.ts';
import { approvals, type Hold, holdWhole, listed } from './ratchet/hold.ts';
import { type Ratcheted, ratchet } from './ratchet/ratchet.ts';
import { softenedCriteria } from './ratchet/softened.ts';
import type { CommitRecord, Suite } from './record.ts';
import type { Site } from './site.ts';
import { commandRegressions, type Tested, unmetTests } from './standing.ts';

export interface Inspected {
  site: Site;
  commands: Commands;
  inspection: Inspection;
}

/** What the tests amount to, once every other version that could tell against them has been run. */
export interface Assessment extends Ratcheted {
  tested: Tested | null;
  unmet: string[];
}

const NOTHING_NEW = { regressions: [], testChanges: [], fixed: [], added: [] };

/** For a baseline, or for a commit that is checked again, which keeps what was known of its tests. */
export async function assessAlone(
  { site, inspection }: Inspected,
  start: CommitRecord | undefined,
  known: Suite | undefined,
): Promise<Assessment> {
  const tested = await withoutVacuity(site, inspection.tested, known, false);
  const suite = tested?.suite ?? NO_SUITE;
  const originals = new Map(known?.tests.map((test) => [keyOf(test), test.original]));
  return {
    ...NOTHING_NEW,
    tested,
    tests: suite.tests.map((test) => ({ ...test, original: originals.get(keyOf(test)) })),
    unmet: tested ? unmetTests(site.bench, tested, start?.suite ?? suite) : [],
  };
}

export async function assessRound(inspected: Inspected, start: CommitRecord, base: Base): Promise<Assessment> {
  const { site, commands, inspection } = inspected;
  const was = base.record.suite;
  const results = [...was.tests, ...(inspection.tested?.suite.tests ?? [])];
  const difference = { changes: base.changes, before: base.files, after: site.files, results };
  const testCommands = [base.record.commands.test, commands.test].filter((command) => command !== undefined);
  const edits = await classify({ ...difference, harness: await harnessOf(testCommands, base.files) });

  const harnessEdited = edits.some(({ role }) => role === 'harness');
  const tested = await withoutVacuity(site, inspection.tested, was, harnessEdited);
  const unmet = tested ? unmetTests(site.bench, tested, start.suite) : [];
  const ratcheted = tested
    ? await ratchet({ site, ...tested, edits, base, start }, unmet.length === 0)
    : { ...NOTHING_NEW, tests: [] };

  const holds = [
    ...unobserved(edits, base.record, commands, tested?.suite ?? NO_SUITE),
    ...(inspection.setUp ? await softenedCriteria(site, difference, inspection.acceptance, base.record) : []),
  ];
  const testChanges = [...approvals(site.bench.settings.allowTestEdits)(holds), ...ratcheted.testChanges];
  return {
    ...ratcheted,
    tested,
    unmet,
    regressions: [...(tested ? commandRegressions(tested, was) : []), ...ratcheted.regressions],
    testChanges: listed(testChanges),
  };
}

/** A plain command that the user gave is taken at their word. One that Pawl found, or the actor wrote, must earn it. */
async function withoutVacuity(site: Site, tested: Tested | null, was: Suite | undefined, harnessEdited: boolean) {
  if (!tested) return null;
  const { suite, command } = tested;
  const isUsers = site.bench.settings.test !== undefined && !harnessEdited && was?.evidence !== 'none';
  const doubted = suite.evidence === 'status' && suite.green && was?.evidence !== 'status' && !isUsers;
  if (!doubted || !(await isVacuous(site, command))) return tested;
  return { ...tested, suite: { ...suite, evidence: 'none' as const } };
}

/** Checks that are taken away where no run can show the loss. */
function unobserved(edits: Edit[], base: CommitRecord, commands: Commands, suite: Suite): Hold[] {
  const { lint } = base.commands;
  const holds = lint && !commands.lint ? [holdWhole(lint, 'judge', 'The lint command is gone.')] : [];
  if (base.suite.evidence !== 'none' || suite.evidence !== 'none') return holds;
  const reason = 'It was changed or removed while no test can run to show what that does.';
  const cut = edits.filter(({ role, before, after }) => role === 'support' && !onlyAddsTo(before, after));
  return [...holds, ...cut.map(({ path }) => holdWhole(path, 'judge', reason))];
}
