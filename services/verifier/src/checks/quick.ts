import { keyOf, type TestResult } from '@pawl/test-results';
import type { Base } from '../inspect.ts';
import type { Site } from '../site.ts';
import { ending, withMessage } from '../wording.ts';
import { retry } from './flakes.ts';
import { isGreen, runCommand } from './suite.ts';

/** A longer list would not fit among a command's arguments. */
const MOST_BYTES = 32 * 1024;

/**
 * Runs the user's command for the tests that a round affects, and returns the regressions that it proves. Whatever it
 * leaves in doubt is for the whole suite to decide. The site must be opened again afterwards.
 */
export async function checkQuickly(site: Site, command: string, { files, record, changes }: Base): Promise<string[]> {
  const paths = changes.filter(({ status }) => status !== 'deleted').map(({ path }) => path);
  if (paths.length === 0 || Buffer.byteLength(paths.join('\n')) > MOST_BYTES) return [];
  const finish = site.begin('quick', command);
  const runOn = (changed: string[], only?: TestResult[]) => {
    const env = { PAWL_CHANGED_FILES: changed.map((path) => path.replace(/^-/, './-')).join('\n') };
    return runCommand(site, `mapfile -t < <(printf %s "$PAWL_CHANGED_FILES"); set -- "\${MAPFILE[@]}"\n${command}`, {
      only,
      env,
    });
  };

  const run = await runOn(paths);
  await finish(isGreen(run), run.output);
  if (isGreen(run) || run.stoppedBy) return [];

  const wasGreen = record.suite.green && record.suite.evidence !== 'none';
  const passed = new Set(record.suite.tests.filter(({ status }) => status === 'passed').map(keyOf));
  const suspects = run.tests?.filter((test) => test.status === 'failed' && (wasGreen || passed.has(keyOf(test))));
  const { left } = await retry(suspects ?? [], async (some) => (await runOn(paths, some)).tests ?? []);
  const failsAgain = run.tests ? left.length > 0 : wasGreen && !isGreen(await runOn(paths));
  const existing = paths.filter(files.has);
  if (!failsAgain || existing.length === 0) return [];

  // A command that fails on the base too, for want of a build or of a test to run, says nothing about the round.
  await site.show({ on: files.commit });
  const before = await runOn(existing);
  if (!run.tests) return isGreen(before) ? [`The quick test command \`${command}\` ${ending(run)}`] : [];
  const passedBefore = new Set(before.tests?.filter(({ status }) => status === 'passed').map(keyOf));
  const broken = left.filter((test) => passedBefore.has(keyOf(test)) || (isGreen(before) && passedBefore.size > 0));
  return broken.map(
    (test) => `${passed.has(keyOf(test)) ? 'A test that passed now fails' : 'A test fails'}: ${withMessage(test)}`,
  );
}
