/** Goals of one workspace that start on one commit, under the same terms, need only one run of its suite. */
import { hash } from 'node:crypto';
import { type Job, locateSandbox } from '@pawl/jobs';
import { checkingTerms } from '@pawl/rules';
import { keyOf } from '@pawl/test-results';
import type { Notes } from './bench.ts';
import { obstacleIn } from './checks/obstacle.ts';
import { runCommand } from './checks/suite.ts';
import { loadNote, saveNote } from './record.ts';
import { reopen, type Site } from './site.ts';
import type { Tested } from './standing.ts';
import { clip } from './wording.ts';

/** Only for a goal's baseline, which comes before its actor has run. */
export async function sharedBaselines({ context, goal }: Job): Promise<Notes> {
  const { workspace, settings } = goal;
  const { baselines } = context.store;
  const { runtime, spec } = await locateSandbox(context, goal, 'verifier', goal.round);
  const { toolchain, registries } = spec;
  const sandbox = [runtime.name, toolchain, registries.map(({ scope, url }) => [scope, url]), settings.allowHosts];
  const terms = [checkingTerms(settings), sandbox, settings.resources, settings.checkTimeoutSeconds];
  const keyFor = (name: string) => hash('sha256', JSON.stringify([name, terms]));
  return {
    load: (name) => baselines.get(workspace, keyFor(name)),
    save: (name, data) => baselines.put(workspace, keyFor(name), data),
  };
}

/** Another goal's run, if the tests that it saw fail still do. A test that is wrongly known as red is not protected. */
export async function borrow(site: Site, shared: Notes, name: string): Promise<Tested | undefined> {
  const tested = await loadNote<Tested>(shared, name);
  if (!tested) return undefined;
  const { command, run, suite } = tested;
  const finish = site.begin('test', command);
  const red = suite.tests.filter(({ status }) => status === 'failed');
  if (red.length > 0) {
    const { tests } = await runCommand(site, command, { only: red });
    const stillRed = new Set(tests?.filter(({ status }) => status === 'failed').map(keyOf));
    if (!red.every((test) => stillRed.has(keyOf(test)))) return reopen(site).then(() => undefined);
  }
  await finish(suite.green, `${run.output}\nAn earlier goal ran these tests on the same commit.`);
  return tested;
}

/** A run that the machine may have spoiled is not passed on. Nor is a red one that names no test. */
export async function lend(shared: Notes, name: string, tested: Tested, obstacle: string | null): Promise<void> {
  const { command, run, suite } = tested;
  const { exitCode, stoppedBy } = run;
  const isTelling = suite.green ? suite.evidence !== 'none' : suite.tests.some(({ status }) => status === 'failed');
  if (!isTelling || stoppedBy || obstacle || (!suite.green && obstacleIn(command, run, []))) return;
  await saveNote(shared, name, { ...tested, run: { exitCode, stoppedBy, output: clip(run.output, 16_000) } });
}
