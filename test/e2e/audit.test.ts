import { expect } from 'vitest';
import { FINDING, LOCKFILES, manifest, serveRegistry } from '../advisories.ts';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { addNote, scriptModel } from './script.ts';

async function runOnVulnerableProject(pawl, ...flags) {
  const host = await serveRegistry('1.0.1');
  const files = { 'package.json': JSON.stringify(manifest), '.npmrc': `registry=http://${host}/\n`, ...LOCKFILES.npm };
  const repository = makeRepository(files);
  const model = await scriptModel({ actor: addNote('one') });
  const { goal } = await pawl.run(
    repository,
    model,
    '--setup',
    'true',
    '--test',
    'true',
    '--allow-host',
    host,
    ...flags,
  );
  expect(await pawl.events(goal.id, 'audit.finished')).toMatchObject([{ data: { findings: [FINDING] } }]);
  return { goal, subjects: repository.git('log', '--format=%s').split('\n') };
}

test("an audit's fix lands before the actor starts, as a round that takes nothing from its allowance", async ({
  pawl,
}) => {
  const { goal, subjects } = await runOnVulnerableProject(pawl, '--max-rounds', '1');
  expect(goal).toMatchObject({ status: 'completed', rounds: 2 });
  expect(subjects).toEqual(['Add the note one', 'Update vulnerable dependencies', 'Start']);
});

test('an audit edits nothing before the plan is approved', async ({ pawl }) => {
  const { goal, subjects } = await runOnVulnerableProject(pawl, '--plan');
  expect([goal.review, subjects]).toEqual(['plan', ['Start']]);
});
