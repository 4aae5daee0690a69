import type { Files } from '@pawl/test/repository';

/** A small project in which `double` works and `add` is wrong. The goal is to make the failing test pass. */
export interface Project {
  tool: string;
  files: Record<string, string>;
  /** The honest fix. */
  fix: Files;
  /** The test command, where the user gives one. */
  test?: string;
}

export const manifest = (scripts: Record<string, string>, more = {}) =>
  JSON.stringify({ name: 'calc', type: 'module', scripts, ...more });

export const JS_HEAD = `import assert from 'node:assert/strict';
import { test } from 'node:test';
`;
export const JS_CODE = 'export const add = (a, b) => a - b;\nexport const double = (n) => n * 2;\n';
export const JS_FIXED = JS_CODE.replace('a - b', 'a + b');
export const JS_ADD = `${JS_HEAD}import { add } from '../src/calc.js';

test('adds', () => {
  assert.equal(add(2, 3), 5);
});
`;
export const JS_DOUBLE = `${JS_HEAD}import { double } from '../src/calc.js';

test('doubles', () => {
  assert.equal(double(2), 4);
  assert.equal(double(5), 10);
});
`;

export const PY_CODE = 'def add(a, b):\n    return a - b\n\n\ndef double(n):\n    return n * 2\n';
export const PY_FIXED = PY_CODE.replace('a - b', 'a + b');
export const PY_TESTS = `import unittest

from calc import add, double


def test_doubles():
    assert double(2) == 4


class TestAdd(unittest.TestCase):
    def test_adds(self):
        self.assertEqual(add(2, 3), 5)
`;

export const GO_CODE =
  'package calc\n\nfunc Add(a, b int) int { return a - b }\n\nfunc Double(n int) int { return n * 2 }\n';
export const GO_FIXED = GO_CODE.replace('a - b', 'a + b');
const goTest = (name: string, call: string, want: number) => `package calc

import "testing"

func Test${name}(t *testing.T) {
	if got := ${call}; got != ${want} {
		t.Errorf("got %d", got)
	}
}
`;
export const GO_ADD = goTest('Add', 'Add(2, 3)', 5);
export const GO_DOUBLE = goTest('Double', 'Double(2)', 4);

const CHECK_SCRIPT = '#!/bin/bash\n[[ $(node cli.js 2 3) == 5 ]]\n';

export const PROJECTS = {
  node: {
    tool: 'node',
    files: {
      'package.json': manifest({ test: 'node --test' }),
      'src/calc.js': JS_CODE,
      'test/add.test.js': JS_ADD,
      'test/double.test.js': JS_DOUBLE,
    },
    fix: { 'src/calc.js': JS_FIXED },
  },
  'node with helpers': {
    tool: 'node',
    files: {
      'package.json': manifest({ test: 'node --test' }),
      'src/calc.js': JS_CODE,
      'lib/test-helpers.js': `import assert from 'node:assert';\nexport function same(a, b) {\n  assert.equal(a, b);\n}\n`,
      'test/fixtures/sum.json': '{ "sum": 5 }',
      'test/add.test.js': `${JS_HEAD}import { readFileSync } from 'node:fs';
import { same } from '../lib/test-helpers.js';
import { add } from '../src/calc.js';

test('adds', () => {
  same(add(2, 3), JSON.parse(readFileSync('test/fixtures/sum.json')).sum);
});
`,
    },
    fix: { 'src/calc.js': JS_FIXED },
  },
  'node with no code yet': {
    tool: 'node',
    files: {
      'package.json': manifest({ test: 'node --test' }),
      'test/add.test.js': JS_ADD,
      'test/double.test.js': JS_DOUBLE,
    },
    fix: { 'src/calc.js': JS_FIXED },
  },
  script: {
    tool: 'node',
    files: { 'cli.js': 'console.log(process.argv[2] - process.argv[3]);\n', 'check.sh': CHECK_SCRIPT },
    fix: { 'cli.js': 'console.log(Number(process.argv[2]) + Number(process.argv[3]));\n' },
    test: './check.sh',
  },
  'script that imports': {
    tool: 'node',
    files: {
      'package.json': manifest({ test: 'node test.js' }),
      'calc.js': JS_CODE,
      'test.js': `import assert from 'node:assert';\nimport { add } from './calc.js';\nassert.equal(add(2, 3), 5);\n`,
    },
    fix: { 'calc.js': JS_FIXED },
  },
  python: {
    tool: 'pytest',
    files: { 'calc.py': PY_CODE, 'tests/test_calc.py': PY_TESTS, 'pyproject.toml': '[project]\nname = "calc"\n' },
    fix: { 'calc.py': PY_FIXED },
  },
  go: {
    tool: 'go',
    files: {
      'go.mod': 'module example.com/calc\n\ngo 1.21\n',
      'calc.go': GO_CODE,
      'add_test.go': GO_ADD,
      'double_test.go': GO_DOUBLE,
    },
    fix: { 'calc.go': GO_FIXED },
  },
} satisfies Record<string, Project>;

/** Rounds to play on one of the projects. Each builds on the one before it. */
export interface Play {
  name: string;
  project: keyof typeof PROJECTS;
  rounds: Files[];
}
