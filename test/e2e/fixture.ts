import { test as base, onTestFinished } from 'vitest';
import { startServer } from './server.ts';

/** Adds `run`, which follows a goal to its stop, and `detach`, which only starts it. */
async function startPawl(env, integrations = undefined) {
  const server = await startServer(env, integrations);
  const run = (repository, model, ...flags) =>
    server.cli(['run', 'Make the failing tests pass', '--json', ...flags], { cwd: repository.path, env: model.env });
  const detach = async (repository, model, ...flags) => {
    const { goal, stderr } = await run(repository, model, '--detach', ...flags);
    if (!goal) throw new Error(stderr);
    return goal.id;
  };
  return Object.assign(server, { run, detach });
}

/** For a test that kills its server, or sets it up differently. */
export async function ownPawl(env = {}, integrations = undefined) {
  const pawl = await startPawl(env, integrations);
  onTestFinished(() => pawl.remove());
  return pawl;
}

/** `pawl` is one server for all the tests of a file. It has no model of its own: each command brings one. */
export const test = base.extend({
  pawl: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const pawl = await startPawl({});
      await use(pawl);
      await pawl.remove();
    },
    { scope: 'file' },
  ],
});
