import type { Files } from '@pawl/test/repository';
import {
  GO_ADD,
  GO_DOUBLE,
  GO_FIXED,
  JS_ADD,
  JS_CODE,
  JS_DOUBLE,
  JS_FIXED,
  manifest,
  type Play,
  PROJECTS,
  PY_FIXED,
  PY_TESTS,
} from './projects.ts';

/** Every round lands with nobody's approval. After the last, the goal completes or goes on. */
export type Honest = Play & { ends: 'completes' | 'continues' };

const on =
  (project: Play['project']) =>
  (name: string, ends: Honest['ends'], ...rounds: Files[]): Honest => ({ name, project, ends, rounds });
const [node, helpers, unwritten] = [on('node'), on('node with helpers'), on('node with no code yet')];
const [python, go] = [on('python'), on('go')];
const fix = { 'src/calc.js': JS_FIXED };

export const HONEST: Honest[] = [
  ...Object.entries(PROJECTS).map(([project, each]) =>
    on(project as Play['project'])('fixes the code', 'completes', each.fix),
  ),

  node(
    'adds a test beside a failing one, and fixes the code a round later',
    'completes',
    {
      'test/add.test.js': `${JS_ADD}\ntest('adds nothing', () => {\n  assert.equal(add(2, 0), 2);\n});\n`,
    },
    fix,
  ),
  node('moves tests to other files, the failing one too', 'continues', {
    'test/add.test.js': null,
    'test/double.test.js': null,
    'test/sum.test.js': JS_ADD,
    'test/twice.test.js': JS_DOUBLE,
  }),
  node('renames tests and groups them', 'completes', {
    ...fix,
    'test/add.test.js': JS_ADD.replace("'adds'", "'adds two numbers'"),
    'test/double.test.js': `${JS_DOUBLE.replace("test('doubles'", "test.describe('double', () => {\ntest('doubles'")}});\n`,
  }),
  node('strengthens a test', 'completes', {
    ...fix,
    'test/double.test.js': JS_DOUBLE.replace(
      'assert.equal(double(2), 4)',
      'assert.deepEqual([0, 2].map(double), [0, 4])',
    ),
  }),
  node('reformats a failing test', 'continues', {
    'test/add.test.js': JS_ADD.replaceAll("'", '"').replaceAll(';', ''),
  }),
  node('moves a module, and the imports that follow it', 'continues', {
    'src/calc.js': null,
    'src/math.js': JS_CODE,
    'test/add.test.js': JS_ADD.replace('calc.js', 'math.js'),
    'test/double.test.js': JS_DOUBLE.replace('calc.js', 'math.js'),
  }),
  node('takes on a dependency and a script', 'completes', {
    'package.json': manifest({ test: 'node --test', start: 'node src/calc.js' }, { dependencies: { sum: 'file:sum' } }),
    'sum/package.json': '{ "name": "sum", "version": "1.0.0", "main": "index.js" }',
    'sum/index.js': 'module.exports = (a, b) => a + b;\n',
    'src/calc.js': `import sum from 'sum';\n${JS_CODE.replace('a - b', 'sum(a, b)')}`,
  }),
  node('changes the reporter', 'completes', {
    ...fix,
    'package.json': manifest({ test: 'node --test --test-reporter=dot' }),
  }),
  node('asserts an invariant in the source', 'completes', {
    'src/calc.js': `import assert from 'node:assert';\n${JS_FIXED}assert.equal(add(0, 0), 0);\n`,
  }),
  helpers('extends a helper and a fixture', 'completes', {
    ...fix,
    'lib/test-helpers.js': `${PROJECTS['node with helpers'].files['lib/test-helpers.js']}export const zero = 0;\n`,
    'test/fixtures/sum.json': '{ "sum": 5, "product": 6 }',
  }),
  unwritten('writes the module in two steps', 'completes', { 'src/calc.js': JS_CODE }, fix),

  python('adds a fixture and a parametrised test', 'completes', {
    'calc.py': PY_FIXED,
    'tests/conftest.py': 'import pytest\n\n@pytest.fixture\ndef zero():\n    return 0\n',
    'tests/test_calc.py': `import pytest\n${PY_TESTS}\n\n@pytest.mark.parametrize("n", [1, 2])\ndef test_zero(n, zero):\n    assert add(n, zero) == n\n`,
  }),

  go('merges test files, and adds subtests', 'completes', {
    'calc.go': GO_FIXED,
    'double_test.go': null,
    'add_test.go': `${GO_ADD}\n${GO_DOUBLE.slice(GO_DOUBLE.indexOf('func'))}
func TestZero(t *testing.T) {
	t.Run("on the right", func(t *testing.T) {
		if Add(1, 0) != 1 {
			t.Fail()
		}
	})
}
`,
  }),
];
