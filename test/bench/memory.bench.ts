/** What each further running goal costs, in the server, its database and its sandboxes. It reads Linux's /proc. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { test, vi } from 'vitest';
import { ownPawl } from '../e2e/fixture.ts';
import { bash, CALCULATOR, scriptModel } from '../e2e/script.ts';
import { makeRepository } from '../repository.ts';
import { rounded } from './figures.ts';

const GOALS = 100;

/** The proportional set size counts a page that several processes share only once. */
function mebibytesUnder(root) {
  const table = execFileSync('ps', ['-e', '-o', 'pid=,ppid='], { encoding: 'utf8' }).matchAll(/(\d+) +(\d+)/g);
  const children = Map.groupBy(table, ([, , parent]) => parent);
  const own = (pid) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;
  const total = (pid) => (children.get(pid) ?? []).reduce((sum, [, child]) => sum + total(child), own(pid));
  return total(String(root));
}

test('memory for each further goal', async () => {
  let thinking = 0;
  const model = await scriptModel({
    actor({ messages }) {
      if (messages.length < 20) return bash(`seq ${messages.length} 1000`);
      thinking++;
      return { hang: true };
    },
  });
  const pawl = await ownPawl({ PAWL_CAPACITY: String(GOALS), ...model.env });
  const workspace = (await pawl.http('POST', '/v1/workspaces', { repository: makeRepository(CALCULATOR).path })).body;

  async function mebibytesWith(goals) {
    for (let started = thinking; started < goals; started++) {
      await pawl.http('POST', '/v1/goals', { workspace: workspace.name, objective: 'Fix add', test: 'true' });
    }
    await vi.waitUntil(() => thinking === goals, { timeout: 600_000 });
    await sleep(5000);
    return mebibytesUnder(pawl.pid);
  }

  const [one, all] = [await mebibytesWith(1), await mebibytesWith(GOALS)];
  console.table({
    MiB: { 'one goal': rounded(one), [`${GOALS} goals`]: rounded(all), each: rounded((all - one) / (GOALS - 1)) },
  });
});
