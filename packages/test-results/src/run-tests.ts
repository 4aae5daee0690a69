import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { LIMITS } from '@pawl/proto';
import { type RunResult, type Sandbox, WORKSPACE } from '@pawl/sandbox';
import { type Findings, readReports, TOO_LARGE } from './read-reports.ts';
import type { TestId } from './result.ts';

const PROBE = '/tmp/pawl-probe';
/** Past this, a selection would not fit in the environment, and would save little. */
const MOST_SELECTED = 300;

const INSTALL = `set -e; probe=$1; shift; rm -rf "$probe"; mkdir -p "$probe"/{bin,results}
while (($#)); do printf %s "$2" > "$probe/$1"; shift 2; done`;
const PROBE_FILES = ['probe-run.sh', 'probe-go.sh', 'probe-node.cjs', 'probe-record.cjs', 'probe-reporter.cjs'];

const asset = (name: string) => readFileSync(new URL(`../assets/${name}`, import.meta.url), 'utf8');
const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

export interface TestRequest {
  command: string;
  timeoutSeconds: number;
  env?: Record<string, string>;
  /** The files of the tree that is checked out. */
  paths: string[];
  /** Asks the runners to leave out other tests. It is only a saving: more may run, and some of these may not. */
  only?: TestId[];
}

export type TestRun = RunResult & Findings;

/** Runs a test command as it is, under `pipefail`, and learns what it can of each test. */
export async function runTests(sandbox: Sandbox, request: TestRequest): Promise<TestRun> {
  const files = PROBE_FILES.flatMap((name) => [name, asset(name)]);
  await sandbox.transfer(INSTALL, { args: [PROBE, ...files], maxBytes: 0 });
  const run = await sandbox.run(`bash ${PROBE}/probe-run.sh ${quoted(request.command)}`, {
    timeoutSeconds: request.timeoutSeconds,
    maxBytes: LIMITS.testOutputBytes,
    env: { ...request.env, ...selection(request.only) },
  });
  const { stdout, overflowed } = await sandbox.transfer(asset('probe-collect.sh'), {
    args: [PROBE],
    maxBytes: LIMITS.testReportBytes,
  });
  return { ...run, ...(overflowed ? TOO_LARGE : readReports(stdout.toString(), run, request.paths)) };
}

function selection(only: TestId[] = []): Record<string, string> {
  const files = [...new Set(only.map((test) => test.file))];
  const goTests = [
    ...new Set(only.filter(({ file }) => file.endsWith('.go')).map((test) => test.suite[0] ?? test.title)),
  ];
  const modules = files.filter((file) => file.endsWith('.py')).map((file) => posix.basename(file));
  const selectable = files.every((file) => /\.\w+$/.test(file)) && modules.every((name) => /^[\w.-]+$/.test(name));
  if (files.length === 0 || !selectable || files.length + goTests.length > MOST_SELECTED) return {};
  return {
    PAWL_PROBE_FILES: files.map((file) => posix.resolve(WORKSPACE, file)).join('\n'),
    PAWL_PROBE_GO: `^(${goTests.join('|')})$`,
    PAWL_PROBE_PYTEST: modules.join(' or '),
  };
}
