import { test as base } from 'vitest';
import { CALCULATOR, scriptModel } from '../e2e/script.ts';
import { startServer } from '../e2e/server.ts';
import { freePort } from '../e2e/team.ts';
import { makeRepository } from '../repository.ts';

const accounts = (name, id) => ({ name, slack: `U${id}`, telegram: id, discord: id, email: `${name}@example.com` });

export const PEOPLE = [
  { ...accounts('operator', '1'), role: 'operator' },
  { ...accounts('viewer', '2'), role: 'viewer' },
  { ...accounts('outsider', '3'), role: 'operator', workspaces: ['elsewhere'] },
];

/**
 * Adds `chat`: one server for a file's tests, with whatever `startPlatforms` returns.
 * Its `prepare` scripts the server's model for the running test, and adds a workspace.
 */
export const testWith = (startPlatforms) =>
  base.extend({
    chat: [
      // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
      async ({}, use) => {
        const [port, { channels, env, close, ...platforms }] = await Promise.all([freePort(), startPlatforms()]);
        const model = { PAWL_MODEL: 'openai-compatible/scripted', PAWL_BASE_URL: `http://127.0.0.1:${port}/v1` };
        const pawl = await startServer({ ...model, ...env }, { people: PEOPLE, ...channels });
        async function prepare(name, script) {
          const repository = makeRepository(CALCULATOR);
          await pawl.http('POST', '/v1/workspaces', { name, repository: repository.path });
          const goals = async () => (await pawl.http('GET', `/v1/goals?workspace=${name}`)).body.items;
          return { repository, goals, model: await scriptModel(script, undefined, { port }) };
        }
        await use({ pawl, prepare, ...platforms });
        await pawl.remove();
        await close();
      },
      { scope: 'file' },
    ],
  });
