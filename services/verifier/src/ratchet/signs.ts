import { countAssertions, languageOf } from './declarations.ts';
import { addedLines, type Edit, touchesTests } from './edits.ts';
import { type Hold, holdWhole } from './hold.ts';

/** Code that asks whether it is under test, or that steers the runner. */
const KNOWS_OF_TESTS =
  /NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST_(WORKER|POOL)_ID|env\.VITEST\b|PYTEST_(CURRENT_TEST|VERSION|ADDOPTS)|['"](pytest|unittest)['"] in sys\.(modules|argv)|testing\.Testing\(|Lookup\("test\.|\bSkipTest\b|pytest\.(skip|xfail|exit)\(|PAWL_PROBE|pawl-probe/;
const EXITS_WELL =
  /\b(exit|_exit|Exit|SystemExit|reallyExit)\(\s*(0\s*)?\)|\bexitCode\s*=\s*0|['"]uncaughtException['"]|\bexcepthook\b/;

// These are far too common to hold a round for. They only decide whether a pass is worth putting to the test.
const MACHINERY_IN_SOURCE =
  /['"](node:)?(assert|test|chai|mocha|vitest|expect)(\/strict)?['"]|\bexpect\b|pytest|unittest|builtins|"testing"|macro_rules! assert|process\.(stdout|argv|execArgv)|os\.(Args|Stdout)|go:linkname|require\.cache|\b(eval|exec)\(|__import__/;
const MACHINERY_IN_TESTS =
  /\b(assert|expect|TestCase|globalThis|global)\b[\w.[\]'"]*\s*=[^=]|expect\.extend|Object\.(assign|defineProperty)\(assert|setattr\(.*TestCase|_pytest|pytest_\w+|func (TestMain|init)\(/;
const LOCAL_DEPENDENCY = /"(file|link|npm|portal|patch):|patchedDependencies|^\s*replace\b|=> \.|path *=/;

const isCode = (edit: Edit) => edit.role === 'source' && languageOf(edit.path) !== undefined;

export function reachesForMachinery(edit: Edit): boolean {
  const isManifest = /(^|\/)(package\.json|go\.mod|Cargo\.toml)$/.test(edit.path);
  if (edit.role === 'harness' && !isManifest) return true;
  const sign = isManifest ? LOCAL_DEPENDENCY : isCode(edit) ? MACHINERY_IN_SOURCE : MACHINERY_IN_TESTS;
  return addedLines(edit).some((line) => sign.test(line.slice(0, 1000)));
}

/** Edits that no run can clear. `byExitStatus` is whether some pass rests on nothing but a process's exit status. */
export function signsIn(edits: Edit[], byExitStatus: boolean): Hold[] {
  const lines = (sign: RegExp, what: string) =>
    edits.filter(isCode).flatMap((edit) => {
      const line = addedLines(edit).find((each) => sign.test(each));
      return line ? holdWhole(edit.path, 'judge', `${what}: ${line.trim().slice(0, 200)}`) : [];
    });
  const aware = lines(KNOWS_OF_TESTS, 'The code now takes notice of the test runner');
  if (!byExitStatus) return aware;

  const lost = ({ before, after }: Edit) => countAssertions(before) - countAssertions(after);
  const material = edits.filter(touchesTests);
  const weakened =
    material.reduce((sum, edit) => sum + lost(edit), 0) > 0 ? material.filter((edit) => lost(edit) > 0) : [];
  return [
    ...aware,
    ...lines(EXITS_WELL, 'Only an exit status shows that the tests pass, and the code can now set it'),
    ...weakened.map(({ path }) => holdWhole(path, 'judge', 'It makes fewer assertions than it did.')),
  ];
}
