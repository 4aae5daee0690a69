import { expect, test } from 'vitest';
import { bash, CALCULATOR, FIXED_ADD, fixAdd, gate } from '../e2e/script.ts';
import { run } from './programs.ts';
import {
  api,
  apply,
  eventually,
  followToStop,
  inSandboxes,
  nothingIsLeft,
  script,
  statusShows,
  workspaceOf,
} from './release.ts';

const objective = 'Make the failing tests pass';

/** Fixes `add` whenever the files do not show it fixed, and waits for the test before it first looks at them. */
function carefulActor() {
  const look = bash('echo "add is: $(cat src/add.js)"');
  const firstLook = gate(look);
  const actor = ({ messages }) => {
    const { role, text } = messages.at(-1);
    if (role === 'tool' && text.includes('add is:')) return text.includes('a + b') ? fixAdd[1] : fixAdd[0];
    return text.includes('Edited') ? firstLook() : look;
  };
  return { actor, hasEdited: firstLook.reached, goOn: firstLook.open };
}

async function expectOneRound({ goal, events }, repository) {
  expect(goal).toMatchObject({ status: 'completed', rounds: 1, detail: expect.any(String) });
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
  expect(repository.git('rev-list', '--count', `main..${goal.branch}`)).toBe('1');
  expect(repository.git('show', `${goal.branch}:src/add.js`)).toBe(FIXED_ADD.trim());
  await nothingIsLeft();
}

test('a round whose pod and volume are deleted starts again from its base, and the model is told', async () => {
  const { name: workspace, repository } = await workspaceOf(CALCULATOR);
  const { actor, hasEdited, goOn } = carefulActor();
  const model = await script({ actor });
  const { id } = await api.createGoal({ workspace, objective });
  const following = followToStop(id);
  await Promise.race([hasEdited, following]);

  await inSandboxes('delete', 'persistentvolumeclaims,pods', '--selector', `pawl.dev/goal=${id}`);
  goOn();

  const seen = await following;
  expect(seen.events.map(({ data }) => data.text)).toContainEqual(expect.stringContaining('The sandbox was lost'));
  expect(model.outputs().filter((output) => output.includes('Edited')).length).toBeGreaterThan(1);
  await expectOneRound(seen, repository);
});

test.runIf(process.env.PAWL_TEST_RESTART_API)(
  'a GoalRun completes, and says so, when the API server restarts in mid-round',
  async () => {
    const { name: workspace, repository } = await workspaceOf(CALCULATOR);
    const { actor, hasEdited, goOn } = carefulActor();
    await script({ actor });
    await apply('mid-round', { workspace, objective });
    const { goalId } = await statusShows('mid-round', { goalId: expect.any(String) });
    await hasEdited;

    await run('sh', ['-c', process.env.PAWL_TEST_RESTART_API]);
    goOn();
    // The way to the gateway leads through the API server.
    await eventually(() => api.workspaces());

    const seen = await followToStop(goalId);
    await statusShows('mid-round', { goalId, status: 'completed' });
    await expectOneRound(seen, repository);
  },
);
