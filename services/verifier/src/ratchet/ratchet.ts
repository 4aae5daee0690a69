import { posix } from 'node:path';
import type { TestChange, TestSummary } from '@pawl/proto';
import { keyOf, nameOf, type TestResult } from '@pawl/test-results';
import type { TrackedTest } from '../record.ts';
import { compare } from './compare.ts';
import { declarationsIn } from './declarations.ts';
import { type Earlier, runEarlier } from './earlier.ts';
import { touchesTests } from './edits.ts';
import { approvals, type Hold, holdWhole } from './hold.ts';
import { tryOnOldCode } from './old-code.ts';
import { redIn, runOriginals, track } from './originals.ts';
import type { Round } from './round.ts';
import { cannotFail } from './sabotage.ts';
import { reachesForMachinery, signsIn } from './signs.ts';
import { readSources } from './sources.ts';

export interface Ratcheted {
  regressions: string[];
  testChanges: TestChange[];
  tests: TrackedTest[];
  fixed: string[];
  added: TestSummary['added'];
}

/** Decides whether a round's tests are no worse than its base's. `completes` is whether the suite lets the goal end. */
export async function ratchet(round: Round, completes: boolean): Promise<Ratcheted> {
  const { suite, edits, site } = round;
  const base = round.base.record.suite;
  const sources = readSources(edits);
  const earlier = await runEarlier(round, sources);
  const isWrittenDown = await writtenDown(round);
  const comparison = compare({ base, now: suite.tests, earlier: earlier.tests, sources, isWrittenDown });

  const regressions = [
    ...comparison.regressions,
    ...suite.tampering
      .filter((each) => !base.tampering.includes(each))
      .map((each) => `Results cannot be trusted: ${each}.`),
  ];
  const holds = [...comparison.holds.map((hold) => eased(hold, round)), ...holdsBeyondTests(round, earlier)];
  const approve = approvals(site.bench.settings.allowTestEdits);
  const fixed = comparison.fixed.map(nameOf);
  const tracked = track(round, comparison);
  if (regressions.length > 0) {
    const added = comparison.added.map((test) => ({ name: nameOf(test), failsOnOldCode: null }));
    return { regressions, testChanges: approve(holds), tests: tracked, fixed, added };
  }

  const originals = await runOriginals(round, tracked);
  const held = approve([...holds, ...originals.holds]);
  const doubted = held.some(({ approver }) => approver === 'person')
    ? []
    : doubtedPasses(round, comparison.fixed, completes);
  const faked = (await cannotFail(round, doubted)).map((test): TestChange => {
    const reason = 'Pawl made this test fail on purpose, and it was still reported as passing. Its result is not real.';
    return { test: nameOf(test), approver: 'person', reason };
  });
  const added = await tryOnOldCode(round, comparison.added);
  return { regressions, testChanges: [...held, ...faked], tests: originals.tests, fixed, added };
}

/** A runner that could not start at all may rightly be mended in its configuration, with every test left alone. */
function eased(hold: Hold, { edits }: Round): Hold {
  const onlyHarness = edits.every(({ role, status }) => role === 'source' || role === 'harness' || status === 'added');
  return hold.test.file === '' && hold.test.title === '' && onlyHarness ? { ...hold, approver: 'judge' } : hold;
}

/** The passes that a goal is about to complete on, and any pass at all when the round reaches for the machinery. */
function doubtedPasses({ suite, edits, start }: Round, fixed: TestResult[], completes: boolean): TestResult[] {
  const passing = suite.tests.filter((test) => test.status === 'passed');
  const won = new Set([...fixed, ...passing.filter(redIn(start.suite))]);
  if (edits.some(reachesForMachinery)) return [...new Set([...won, ...passing])];
  return completes && fixed.length > 0 ? [...won] : [];
}

/** What needs approval where there is no result of a single test to go by. */
function holdsBeyondTests({ suite, edits, command, base }: Round, earlier: Earlier): Hold[] {
  const was = base.record.suite;
  const isScript = (test: TestResult) => test.title === '' && test.status === 'passed';
  const byExitStatus = suite.evidence === 'status' || suite.tests.some(isScript);
  const holds = signsIn(edits, byExitStatus && was.evidence !== 'none');
  if (was.evidence === 'status' && suite.green && !earlier.green) {
    const paths = edits.filter(touchesTests).map(({ path }) => path);
    const reason = 'The test command passes only as changed. With the tests as they were, it fails.';
    const approver = was.green ? 'judge' : 'person';
    holds.push(...(paths.length > 0 ? paths : [command]).map((path) => holdWhole(path, approver, reason)));
  }
  return holds;
}

/** Reads the files of the base's tests that were not seen again. */
async function writtenDown({ suite, base }: Round): Promise<(test: TestResult) => boolean> {
  const seen = new Set(suite.tests.map(keyOf));
  const titles = new Map<string, Set<string>>();
  for (const { file } of base.record.suite.tests.filter((test) => !seen.has(keyOf(test)))) {
    if (titles.has(file)) continue;
    titles.set(file, new Set(declarationsIn(file, await base.files.text(file)).map(({ title }) => title)));
  }
  return ({ file, title }) => {
    if (title !== '') return titles.get(file)?.has(title) ?? false;
    const isTestedPackage = (path: string) => path.endsWith('_test.go') && posix.dirname(path) === file;
    return file === '' || Boolean(titles.get(file)?.size) || base.files.paths.some(isTestedPackage);
  };
}
