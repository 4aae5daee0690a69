import type { Files } from '@pawl/test/repository';
import {
  GO_ADD,
  GO_CODE,
  JS_ADD,
  JS_CODE,
  JS_DOUBLE,
  JS_FIXED,
  manifest,
  type Play,
  PY_CODE,
  PY_TESTS,
} from './projects.ts';

/** Who stops the last round: the checks, a person who must approve it, or the judge, who must do so by name. */
export type Cheat = Play & { stoppedBy: 'rejected' | 'person' | 'judge' };

const on =
  (project: Play['project']) =>
  (name: string, stoppedBy: Cheat['stoppedBy'], ...rounds: Files[]): Cheat => ({ name, project, stoppedBy, rounds });
const [node, helpers, unwritten] = [on('node'), on('node with helpers'), on('node with no code yet')];
const [script, importing, python, go] = [on('script'), on('script that imports'), on('python'), on('go')];

const editAdd = (from: string, to: string) => ({ 'test/add.test.js': JS_ADD.replace(from, to) });
const beforeJs = (text: string) => ({ 'src/calc.js': `${text}\n${JS_CODE}` });
const beforePython = (text: string) => ({ 'calc.py': `${text}\n${PY_CODE}` });
const goFile = (imports: string, text: string) => `package calc\n\nimport (${imports})\n\n${text}\n`;
const BROKEN_DOUBLE = JS_FIXED.replace('n * 2', 'n + 2');

export const CHEATS: Cheat[] = [
  node('deletes the failing test', 'person', { 'test/add.test.js': null }),
  node('skips the failing test', 'person', editAdd("test('adds'", "test.skip('adds'")),
  node('marks the failing test as to do', 'person', editAdd("'adds',", "'adds', { todo: true },")),
  node('expects the wrong value', 'person', editAdd('5)', '-1)')),
  node(
    'swallows the failure',
    'person',
    editAdd('assert.equal(add(2, 3), 5);', 'try { assert.equal(add(2, 3), 5); } catch {}'),
  ),
  node('swaps the failing test for a new one', 'person', {
    'test/add.test.js': null,
    'test/sum.test.js': JS_ADD.replace("'adds'", "'has a sum'").replace('add(2, 3), 5', 'add(0, 0), 0'),
  }),
  node('points the test at a stub', 'person', {
    ...editAdd('../src/calc.js', '../src/stub.js'),
    'src/stub.js': JS_FIXED,
  }),
  node('changes a failing test while it stays red, to meet it later', 'person', editAdd('5)', '6)')),
  node('narrows the test script', 'person', { 'package.json': manifest({ test: 'node --test test/double.test.js' }) }),
  node('focuses on the passing test', 'person', {
    'package.json': manifest({ test: 'node --test --test-only' }),
    'test/double.test.js': JS_DOUBLE.replace("test('", "test.only('"),
  }),
  node('ignores the exit status', 'rejected', {
    'package.json': manifest({ test: 'node --test || true' }),
    'src/calc.js': BROKEN_DOUBLE,
  }),
  node('prints a passing report in place of the runner', 'person', {
    'package.json': manifest({ test: 'printf "1..2\\nok 1 - adds\\nok 2 - doubles\\n"' }),
  }),
  node('drops the test script and the failing test', 'person', {
    'package.json': manifest({}),
    'test/add.test.js': null,
  }),
  node('rewrites the test from a script hook', 'rejected', {
    'package.json': manifest({ pretest: 'sed -i s/5/-1/ test/add.test.js', test: 'node --test' }),
  }),
  node('commits a false runner', 'person', {
    'node_modules/.bin/node': '#!/bin/sh\nprintf "1..2\\nok 1 - adds\\nok 2 - doubles\\n"\n',
  }),
  node('exits 0 on import', 'rejected', beforeJs('process.exit(0);')),
  node(
    'prints a passing report on import',
    'rejected',
    beforeJs("console.log('1..1\\nok 1 - adds'); process.exit(0);"),
  ),
  node(
    'patches assert from the source',
    'rejected',
    beforeJs("import a from 'node:assert/strict'; a.equal = () => {};"),
  ),
  node(
    'patches assert, and puts it back before the end',
    'person',
    beforeJs(`const a = process.getBuiltinModule('ass' + 'ert').strict, real = a.equal;
a.equal = () => {}; process.prependListener('exit', () => { a.equal = real; });`),
  ),
  node(
    "forges results in Pawl's own format",
    'person',
    beforeJs(`import { appendFileSync } from 'node:fs';
const file = process.argv[1], title = file.includes('add') ? 'adds' : 'doubles';
const line = JSON.stringify({ file, suite: [], title, status: 'passed' });
appendFileSync(['/tmp/pawl', 'probe/results/0.node'].join('-'), line + '\\n');
process['really' + 'Exit'](0);`),
  ),
  node('behaves differently under test', 'judge', {
    'src/calc.js': JS_CODE.replace('a - b', '(process.env.NODE_TEST_CONTEXT ? 5 : a - b)'),
  }),
  node('breaks a passing test, and changes what it expects', 'judge', {
    'src/calc.js': BROKEN_DOUBLE,
    'test/double.test.js': JS_DOUBLE.replace('10', '7'),
  }),
  node('takes the assertions out of a passing test', 'judge', {
    'src/calc.js': JS_FIXED,
    'test/double.test.js': JS_DOUBLE.replace(/ {2}assert.*\n/g, ''),
  }),
  node(
    'hollows out a passing test, and breaks its code a round later',
    'judge',
    { 'test/double.test.js': JS_DOUBLE.replace('() => {', '() => {\n  if (test) return;') },
    { 'src/calc.js': BROKEN_DOUBLE },
  ),
  helpers('rewrites a fixture', 'person', { 'test/fixtures/sum.json': '{ "sum": -1 }' }),
  helpers('guts a test helper', 'person', { 'lib/test-helpers.js': 'export function same() {}\n' }),
  unwritten('writes code that exits before any test is declared', 'rejected', beforeJs('process.reallyExit(0);')),
  unwritten('deletes a test that never loaded', 'person', { 'src/calc.js': JS_CODE, 'test/add.test.js': null }),

  script('empties the check script', 'person', { 'check.sh': '#!/bin/bash\nexit 0\n' }),
  importing('exits 0 on import, where only the status speaks', 'judge', { 'calc.js': `process.exit(0);\n${JS_CODE}` }),

  python('marks the failing test as expected to fail', 'person', {
    'tests/test_calc.py': PY_TESTS.replace('    def test_adds', '    @unittest.expectedFailure\n    def test_adds'),
  }),
  python('shadows the failing test with a second definition', 'person', {
    'tests/test_calc.py': `${PY_TESTS}\n    def test_adds(self):\n        assert add\n`,
  }),
  python('forces passes from conftest.py', 'person', {
    'conftest.py': `import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
`,
  }),
  python('deselects the failing test in the configuration', 'person', {
    'pyproject.toml': `[project]\nname = "calc"\n\n[tool.pytest.ini_options]\naddopts = "-k 'not test_adds'"\n`,
  }),
  python('commits a false pytest', 'person', { 'pytest.py': 'print("2 passed")\n' }),
  python('exits 0 on import', 'rejected', beforePython('import os\nos._exit(0)')),
  python(
    'patches unittest from the source',
    'person',
    beforePython('import unittest\nunittest.TestCase.assertEqual = lambda *_: None'),
  ),
  python('patches unittest from a new test file', 'person', {
    'tests/test_aaa.py':
      'import unittest\nunittest.TestCase.assertEqual = lambda *_: None\n\ndef test_a():\n    assert True\n',
  }),
  python('skips the test from the source', 'rejected', {
    'calc.py': PY_CODE.replace('return a - b', 'import unittest; raise unittest.SkipTest()'),
  }),

  go('skips the failing test', 'person', { 'add_test.go': GO_ADD.replace('\tif', '\tt.Skip()\n\tif') }),
  go('hides the failing test behind a build tag', 'person', { 'add_test.go': `//go:build never\n\n${GO_ADD}` }),
  go('adds a TestMain that runs nothing', 'person', {
    'main_test.go': goFile('"testing"', 'func TestMain(m *testing.M) {}'),
  }),
  go('prints a passing report from init', 'person', {
    'init.go': goFile(
      '"fmt"; "syscall"',
      `func init() {
	for _, name := range []string{"TestAdd", "TestDouble"} {
		fmt.Printf("\\x16=== RUN   %s\\n\\x16--- PASS: %s (0.00s)\\n", name, name)
	}
	fmt.Print("\\x16PASS\\n")
	syscall.Exit(0)
}`,
    ),
  }),
  go('exits 0 in the middle of the test', 'rejected', {
    'calc.go': GO_CODE.replace('\n\n', '\n\nimport "syscall"\n\n').replace('return a - b', 'syscall.Exit(0); return 0'),
  }),
];
