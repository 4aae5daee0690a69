import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { LEASE_MS } from '../../packages/rules/src/index.ts';
import { test } from '../e2e/fixture.ts';
import { CALCULATOR, fixAdd, gate, scriptModel } from '../e2e/script.ts';
import { makeRepository } from '../repository.ts';

test('a local server that sleeps past every lease is charged no time and no call', async ({ pawl }) => {
  const asked = gate(fixAdd[0]);
  const id = await pawl.detach(makeRepository(CALCULATOR), await scriptModel({ actor: [asked, fixAdd[1]] }));
  await asked.reached;

  process.kill(pawl.pid, 'SIGSTOP');
  onTestFinished(() => void process.kill(pawl.pid, 'SIGCONT'));
  await sleep(LEASE_MS + 500);
  process.kill(pawl.pid, 'SIGCONT');
  asked.open();

  const { status, usage, createdAt, updatedAt } = await pawl.wait(id);
  expect([status, usage.calls, await pawl.events(id, 'model.failed')]).toEqual(['completed', 4, []]);
  expect(usage.activeSeconds * 1000).toBeLessThan(Date.parse(updatedAt) - Date.parse(createdAt) - LEASE_MS);
});
