/** Sandboxes open ahead of their jobs. None of that may show in what a goal does. */
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { bash, CALCULATOR, fixAdd, gate, say, scriptModel, write } from './script.ts';
import { until } from './server.ts';

/** The first process of the goal's verifier, once that has the round's base. The baseline's has ended by then. */
function standbyOf(pawl, id) {
  const [verifier] = globSync(join(pawl.home, 'sandboxes', id, 'verifier-*'));
  try {
    const pid = Number.parseInt(readFileSync(join(verifier, 'process'), 'utf8'), 10);
    return readFileSync(join(verifier, 'home/.pawl-tree/ready'), 'utf8') && process.kill(pid, 0) && pid;
  } catch {
    return undefined;
  }
}

async function startHeld(pawl, steps, ...flags) {
  const held = gate(steps[0]);
  const model = await scriptModel({ actor: [held, ...steps.slice(1)] });
  const id = await pawl.detach(makeRepository(CALCULATOR), model, ...flags);
  await held.reached;
  return { id, standby: await until(() => standbyOf(pawl, id)), goOn: () => held.open() ?? pawl.wait(id) };
}

test("a verifier's sandbox that dies on standby costs nothing", async ({ pawl }) => {
  const { id, standby, goOn } = await startHeld(pawl, fixAdd);
  process.kill(standby, 'SIGKILL');

  expect(await goOn()).toMatchObject({ status: 'completed', rounds: 1 });
  expect(await pawl.events(id, 'goal.notice')).toEqual([]);
});

test('settings that are edited during a round reach its verification', async ({ pawl }) => {
  const { id, goOn } = await startHeld(pawl, fixAdd, '--check', '[ "$MODE" = edited ]');
  await pawl.http('PATCH', `/v1/goals/${id}`, { env: { MODE: 'edited' } });

  expect(await goOn()).toMatchObject({ status: 'completed', rounds: 1 });
});

test('new attributes apply to files that the round left alone', async ({ pawl }) => {
  const steps = [
    write('.gitattributes', '*.js text eol=crlf\n'),
    bash("sed -i 's/a - b/a + b/' src/add.js"),
    say('Mend'),
  ];
  const { goOn } = await startHeld(pawl, steps, '--check', "grep -q $'\\r' src/mul.js");

  expect(await goOn()).toMatchObject({ status: 'completed', rounds: 1 });
});
