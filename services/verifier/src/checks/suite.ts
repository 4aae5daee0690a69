import { isBrokenGroup, runTests, type TestId, type TestRequest, type TestRun } from '@pawl/test-results';
import { looksLikeTest } from '../ratchet/edits.ts';
import { harnessOf } from '../ratchet/harness.ts';
import type { Suite } from '../record.ts';
import { CHECK_ENV, type Site } from '../site.ts';
import { succeeded } from '../wording.ts';

export const NO_SUITE: Suite = { evidence: 'none', green: true, tests: [], tampering: [] };

type RunOptions = Partial<Pick<TestRequest, 'only' | 'paths' | 'env'>>;

/** Runs a test command on whatever tree the site shows. */
export function runCommand(site: Site, command: string, options: RunOptions = {}): Promise<TestRun> {
  const { only, paths = site.files.paths, env } = options;
  const timeoutSeconds = site.bench.settings.checkTimeoutSeconds;
  return runTests(site.sandbox(), { command, timeoutSeconds, paths, only, env: { ...CHECK_ENV, ...env } });
}

export const isGreen = (run: TestRun): boolean =>
  succeeded(run) && !run.tests?.some((test) => test.status === 'failed');

/** Runs the commit's whole suite. */
export async function runSuite(site: Site, command: string): Promise<{ suite: Suite; run: TestRun }> {
  const run = await runCommand(site, command);
  const { files } = site;
  const exists = (path: string) =>
    files.has(path) ||
    files.paths.some((each) => each.endsWith('.go') && (path === '.' || each.startsWith(`${path}/`)));
  // A runner that is pointed at a missing file reports it as one that failed to load.
  const isMissing = (test: TestId) => test.file !== '' && !/\.\w+$/.test(test.file) && !exists(test.file);
  const tests = run.tests?.filter((test) => !(isBrokenGroup(test) && isMissing(test)));

  let evidence: Suite['evidence'] = tests?.some((test) => test.status !== 'skipped') ? 'tests' : 'none';
  if (!tests && (succeeded(run) || !(await neverStarted(site, command, run)))) evidence = 'status';

  const rewritten = (await changedFiles(site)).filter(looksLikeTest);
  const tampering = [
    ...run.tampering,
    ...rewritten.map((path) => `${path} is rewritten as the tests are set up or run`),
  ];
  return { run, suite: { evidence, green: isGreen(run), tests: tests ?? [], tampering } };
}

/** The shell found no such program, or the script that holds the tests is yet to be written. */
async function neverStarted(site: Site, command: string, run: TestRun): Promise<boolean> {
  if (run.exitCode === 127 || /No rule to make target .test|No module named pytest/.test(run.output)) return true;
  const { named } = await harnessOf([command], site.files);
  return named.some((path) => !site.files.has(path) && run.output.includes(path));
}

async function changedFiles(site: Site): Promise<string[]> {
  // What set-up changed is hidden from `git diff` by the assume-unchanged bit, which `h` shows.
  const script = `git diff --name-only -z HEAD; git ls-files -vz '*.py' '*.[jt]s' '*.go' '*.rs' | sed -zn 's/^h //p'`;
  const { stdout } = await site.sandbox().transfer(script, { maxBytes: 2 ** 20 });
  return stdout.toString().split('\0').filter(Boolean);
}

/** Whether a command that passed also passes with every test file ruined, as `echo ok` and `… || true` do. */
export async function isVacuous(site: Site, command: string): Promise<boolean> {
  const { named } = await harnessOf([command], site.files);
  const candidates = new Set([...named.filter(site.files.has), ...site.files.paths.filter(looksLikeTest)]);
  if (candidates.size === 0) return true;
  // This fails in a shell, and parses in no other language.
  const ruined = [...candidates].slice(0, 200).map((path) => [path, 'exit 1\n)(\n']);
  await site.show({ write: Object.fromEntries(ruined) });
  return isGreen(await runCommand(site, command));
}
