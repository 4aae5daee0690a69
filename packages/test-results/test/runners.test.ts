import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '@pawl/proto';
import { createRuntimes, type Sandbox } from '@pawl/sandbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lacks } from '../../../test/tools.ts';
import { nameOf, runTests, type TestId } from '../src/index.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'pawl-runners-'));
const runtimes = createRuntimes({ dataDir });
let sandbox: Sandbox;

beforeAll(async () => {
  const spec = { goalId: 'runners', role: 'verifier', round: 1, settings: DEFAULT_SETTINGS } as const;
  sandbox = await (await runtimes.pick('auto')).open(spec, new AbortController().signal);
});

afterAll(async () => {
  await runtimes.remove('runners');
  rmSync(dataDir, { recursive: true, force: true });
});

async function shell(command: string) {
  const { exitCode, output } = await sandbox.run(command, { timeoutSeconds: 240 });
  expect(exitCode, output).toBe(0);
}

async function run(files: Record<string, string>, command: string, only?: TestId[]) {
  await shell('find . -mindepth 1 -maxdepth 1 ! -name node_modules -exec rm -rf {} +');
  for (const [path, text] of Object.entries(files)) {
    const stdin = Buffer.from(text);
    await sandbox.transfer('mkdir -p "$(dirname "$1")" && cat > "$1"', { args: [path], stdin, maxBytes: 0 });
  }
  await shell('git init -q && git add -A -- . ":!node_modules"');
  const result = await runTests(sandbox, { command, timeoutSeconds: 240, paths: Object.keys(files), only });
  const seen = result.tests?.map((each) => `${each.status} ${nameOf(each)}`).sort();
  const messageOf = (name: string) => result.tests?.find((each) => nameOf(each).endsWith(name))?.message;
  return { ...result, seen, messageOf };
}

const script = (command: string) => JSON.stringify({ scripts: { test: command } });
const inFile = (file: string): TestId[] => [{ file, suite: [], title: 'any', ordinal: 1 }];

/** The same suite, for any runner with `describe` and `it`. */
const SUITE = `const assert = require('node:assert');
describe('sums', () => {
  it('passes', () => {});
  it('passes', () => {});
  it('fails', () => { assert.strictEqual(41, 42); });
  it.skip('waits', () => {});
});
`;
const SEEN = [
  'failed test/a.test.js > sums > fails',
  'passed test/a.test.js > sums > passes',
  'passed test/a.test.js > sums > passes (2)',
  'skipped test/a.test.js > sums > waits',
];
const NODE_HEAD = "const { describe, it } = require('node:test');\n";
const NODE_SUITE = NODE_HEAD + SUITE;

describe('node:test', () => {
  test.each([
    'npm test',
    'node --test --test-reporter=dot',
    'node test/a.test.js',
    'NODE_OPTIONS=--no-warnings node --test',
    ...(lacks('make') ? [] : ['make test']),
  ])('is heard through `%s`', async (command) => {
    const files = {
      'test/a.test.js': NODE_SUITE,
      'package.json': script('node --test'),
      Makefile: '.PHONY: test\ntest:\n\tnode --test\n',
    };
    const { seen, messageOf } = await run(files, command);
    expect(seen).toEqual(SEEN);
    expect(messageOf('fails')).toContain('41 !== 42');
  });

  test.skipIf(lacks('pnpm'))('is heard in every package of a monorepo, though the first is red', async () => {
    const member = (name: string) => JSON.stringify({ name, scripts: { test: 'node --test' } });
    const { seen } = await run(
      {
        'package.json': '{}',
        'pnpm-workspace.yaml': 'packages: [a, b]\nverifyDepsBeforeRun: false\n',
        'a/package.json': member('a'),
        'a/a.test.js': `${NODE_HEAD}it('fails', () => { throw 1; });`,
        'b/package.json': member('b'),
        'b/a.test.js': `${NODE_HEAD}it('passes', () => {});`,
      },
      'pnpm -r --workspace-concurrency=1 test',
    );
    expect(seen).toEqual(['failed a/a.test.js > fails', 'passed b/a.test.js > passes']);
  });

  test('a file that cannot load is a failure, and a file with no tests is nothing', async () => {
    const files = { 'test/a.test.js': "require('./gone');", 'test/b.test.js': NODE_HEAD, 'test/helper.js': '' };
    const { seen, messageOf } = await run(files, 'node --test');
    expect(seen).toEqual(['failed test/a.test.js']);
    expect(messageOf('a.test.js')).toContain("Cannot find module './gone'");
  });

  test("a runner that a test starts is not taken for the project's", async () => {
    const outer = `${NODE_HEAD}it('spawns', () => {
      const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
      require('node:child_process').spawnSync('node', ['--test', 'inner.js'], { env });
    });`;
    const { seen } = await run({ 'a.test.js': outer, 'inner.js': NODE_SUITE }, 'node --test');
    expect(seen).toEqual(['passed a.test.js > spawns']);
  });

  test('runs only the files that are asked for', async () => {
    const files = { 'test/a.test.js': NODE_SUITE, 'test/b.test.js': NODE_SUITE };
    expect((await run(files, 'node --test', inFile('test/a.test.js'))).seen).toEqual(SEEN);
  });
});

describe('runners from npm', () => {
  beforeAll(
    () => shell('echo {} > package.json; npm i --no-audit --no-fund jest@30 mocha@11 vitest@4 tape@5'),
    250_000,
  );

  test.each(['jest', 'mocha --reporter dot', 'vitest run --globals'])(
    '%s is heard, and selects files',
    async (runner) => {
      const files = { 'package.json': script(runner), 'test/a.test.js': SUITE, 'test/b.test.js': SUITE };
      const { seen, messageOf } = await run(files, 'npm test', inFile('test/a.test.js'));
      expect(seen).toEqual(SEEN);
      expect(messageOf('fails')).toContain('42');
    },
  );

  test.each([
    ['jest', 'failing'],
    ['vitest run --globals', 'fails'],
  ])('under %s an expected failure is no pass, and a file that cannot load fails', async (runner, mark) => {
    const files = {
      'package.json': script(runner),
      'a.test.js': `test.${mark}('wrong', () => { throw new Error('no'); });`,
      'b.test.js': "throw new Error('at load');",
    };
    const { seen, messageOf } = await run(files, 'npm test');
    expect(seen).toEqual(['failed b.test.js', 'skipped a.test.js > wrong']);
    expect(messageOf('b.test.js')).toContain('at load');
  });

  test('a file that keeps Mocha from starting fails the whole run', async () => {
    const { seen, messageOf } = await run({ 'test/a.js': "throw new Error('at load');" }, 'node_modules/.bin/mocha');
    expect(seen).toEqual(['failed the test suite']);
    expect(messageOf('suite')).toContain('at load');
  });

  test("tape's TAP is read from the output", async () => {
    const source =
      "require('tape')('sums', (t) => { t.ok(1, 'right'); t.ok(0, 'wrong'); t.ok(1, 'later', { skip: true }); t.end(); });";
    expect((await run({ 'a.js': source }, 'node a.js')).seen).toEqual([
      'failed wrong',
      'passed right',
      'skipped later',
    ]);
  });
});

test.skipIf(lacks('pytest'))('pytest is heard each time that it is started, even from a subfolder', async () => {
  const tests = `import pytest
class TestSums:
    @pytest.mark.parametrize("n", [1, 2])
    def test_one(self, n): assert n == 1
@pytest.mark.xfail
def test_expected(): assert False
`;
  const files = {
    'one/test_a.py': tests,
    'two/test_b.py': 'import gone',
    'two/shared.py': 'class Shared:\n    def test_c(self): pass',
    'two/test_c.py': 'from shared import Shared\nclass TestC(Shared): pass',
  };
  const { seen, messageOf } = await run(files, '(cd one && PYTHONPATH=. pytest -q); python3 -m pytest two');
  expect(seen).toEqual([
    'failed one/test_a.py > TestSums > test_one[2]',
    'failed two/test_b.py',
    'passed one/test_a.py > TestSums > test_one[1]',
    'passed two/test_c.py > TestC > test_c',
    'skipped one/test_a.py > test_expected',
  ]);
  expect(messageOf('[2]')).toContain('assert 2 == 1');
  expect(messageOf('test_b.py')).toContain("No module named 'gone'");
});

test.skipIf(lacks('go') || lacks('make'))(
  'go test is heard through make, which can still list packages',
  async () => {
    const { seen, messageOf, output } = await run(
      {
        Makefile: 'test:\n\tgo test -vet=off $$(go list ./...)\n',
        'go.mod': 'module example.com/m\n\ngo 1.21\n',
        'a/a_test.go': `package a
import "testing"
func TestSums(t *testing.T) {
	t.Run("right", func(t *testing.T) {})
	t.Run("wrong", func(t *testing.T) { t.Error("got 41") })
}
func TestLater(t *testing.T) { t.Skip() }
`,
        'b/b_test.go': 'package b\nvar x = gone\n',
      },
      'make test',
    );
    expect(seen).toEqual([
      'failed a/a_test.go > TestSums',
      'failed a/a_test.go > TestSums > wrong',
      'failed b',
      'passed a/a_test.go > TestSums > right',
      'skipped a/a_test.go > TestLater',
    ]);
    expect(messageOf('wrong')).toContain('got 41');
    expect(messageOf('b')).toContain('undefined: gone');
    expect(output).toContain('--- FAIL: TestSums/wrong');
    expect(output).not.toContain('"Action"');
  },
  250_000,
);

test.skipIf(lacks('cargo'))('cargo test is read from its output', async () => {
  const { seen, messageOf } = await run(
    {
      'Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `/// \`\`\`
/// assert_eq!(calc::one(), 1);
/// \`\`\`
pub fn one() -> i32 { 1 }
#[cfg(test)]
mod tests {
    #[test] fn wrong() { assert_eq!(41, 42); }
    #[test] #[ignore] fn later() {}
}
`,
      'tests/api.rs': '#[test] fn right() {}\n',
    },
    'cargo test --no-fail-fast',
  );
  expect(seen).toEqual([
    'failed src/lib.rs > calc > tests > wrong',
    'passed src/lib.rs > doc one',
    'passed tests/api.rs > right',
    'skipped src/lib.rs > calc > tests > later',
  ]);
  expect(messageOf('wrong')).toContain('left: 41');
});

describe('any other runner', () => {
  const report = `<?xml version="1.0"?>
<testsuites><testsuite name="Sums">
  <testcase classname="Sums" name="a &amp; b"/>
  <testcase classname="Sums" name="wrong"><failure><![CDATA[got <41>]]></failure></testcase>
</testsuite></testsuites>`;

  test('is read from the JUnit XML that it writes', async () => {
    const { seen, messageOf } = await run({ 'report.txt': report }, 'mkdir out; cp report.txt out/TEST-sums.xml');
    expect(seen).toEqual(['failed Sums > wrong', 'passed Sums > a & b']);
    expect(messageOf('wrong')).toBe('got <41>');
  });

  test('gets no credit for a report that was committed', async () => {
    expect((await run({ 'report.xml': report }, 'true')).tests).toBeNull();
  });

  test('is read from nested TAP', async () => {
    const tap =
      'TAP version 14\n# Subtest: sums\n    ok 1 - right\n    not ok 2 - later # TODO\n    1..2\nok 1 - sums\n1..1\n';
    expect((await run({ tap }, 'cat tap')).seen).toEqual([
      'passed sums',
      'passed sums > right',
      'skipped sums > later',
    ]);
  });

  test.each(['false | tee log', 'npm test'])('fails under `%s`, though the pipe ends well', async (command) => {
    const { exitCode, tests } = await run({ 'package.json': script('false | tee log') }, command);
    expect({ exitCode, tests }).toEqual({ exitCode: 1, tests: null });
  });
});
