import { keyOf, nameOf, type TestResult } from '@pawl/test-results';
import type { Suite } from '../record.ts';
import { reopen, type Site } from '../site.ts';
import { isGreen, runCommand } from './suite.ts';

/** A test that fails half the time is taken for broken once in 32. */
const RERUNS = 5;
/** Past this, one re-run is all that a slow suite gets. */
const PATIENCE_MS = 120_000;
/** More tests than this failing twice running is no accident. */
const MOST_FLAKES = 2;

/** Re-runs until each suspect has passed once. Returns every test that was seen to pass, and the suspects that never were. */
export async function retry(suspects: TestResult[], rerun: (left: TestResult[]) => Promise<TestResult[]>) {
  const deadline = performance.now() + PATIENCE_MS;
  const seen = new Map<string, TestResult>();
  let left = suspects;
  for (let attempt = 0; attempt < RERUNS && left.length > 0; attempt++) {
    for (const test of await rerun(left)) if (test.status === 'passed') seen.set(keyOf(test), test);
    left = left.filter((test) => !seen.has(keyOf(test)));
    if (left.length > MOST_FLAKES || performance.now() > deadline) break;
  }
  return { passed: seen, left };
}

/**
 * Tells flaky from broken among the tests that passed on the base. Passing alone, or in a used sandbox, shows only
 * that it is worth asking: a test that depends on what ran before it does that too. It must pass in a whole, fresh run.
 */
export async function settleFlakes(site: Site, command: string, base: Suite, now: Suite) {
  const unchanged = { suite: now, flaky: [] as string[] };
  const afresh = async () => {
    await reopen(site);
    return runCommand(site, command);
  };
  if (now.green) return unchanged;

  const wasPassing = base.tests.filter((test) => test.status === 'passed');
  const keys = new Set(wasPassing.map(keyOf));
  const failing = now.tests.filter((test) => test.status === 'failed');
  if (failing.length === 0) {
    const recovers = base.green && base.evidence !== 'none' && now.evidence === 'status' && isGreen(await afresh());
    return recovers ? { suite: { ...now, green: true }, flaky: [command] } : unchanged;
  }

  const suspects = failing.filter((test) => keys.has(keyOf(test)));
  const alone = await retry(suspects, async (left) => (await runCommand(site, command, { only: left })).tests ?? []);
  if (suspects.length === 0 || alone.left.length > 0) return unchanged;
  const { passed, left } = await retry(suspects, async () => (await afresh()).tests ?? []);

  const flaky = new Set(suspects.filter((test) => !left.includes(test)));
  const reported = new Set(now.tests.map(keyOf));
  const tests = [
    ...now.tests.map((test) => (flaky.has(test) && passed.get(keyOf(test))) || test),
    // A flaky test may have ended the run before these.
    ...wasPassing.flatMap((test) => (!reported.has(keyOf(test)) && passed.get(keyOf(test))) || []),
  ];
  return { suite: { ...now, tests, green: flaky.size === failing.length }, flaky: [...flaky].map(nameOf) };
}
