/** One tool call on each of the three runtimes, beside Codex's. */
import { test } from 'vitest';
import { codex, OBJECTIVE, pawl } from '../bench/contenders.ts';
import { median, medians, RUNS, rounded } from '../bench/figures.ts';
import { gapsAfter, movesOf, runTrial } from '../bench/trial.ts';
import { CALCULATOR } from '../e2e/script.ts';
import { api, followToStop, release, workspaceOf } from './release.ts';

const inPods = {
  address: { host: release.host, port: release.ports.model },
  replies: pawl.replies,
  async prepare() {
    const { name } = await workspaceOf(CALCULATOR);
    return async function start() {
      const { id } = await api.createGoal({ workspace: name, objective: OBJECTIVE, test: 'true' });
      return () => followToStop(id);
    };
  },
};

const oneCall = async (contender, options) =>
  median(gapsAfter('timed', await runTrial(contender, movesOf(1, 100), options)));

test('a tool call on each runtime', async () => {
  const { sandbox: image } = release.images;
  const docker = { flags: ['--sandbox', 'docker', '--image', image], serverEnv: { PAWL_RELAY_IMAGE: image } };
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      Codex: await oneCall(codex),
      bubblewrap: await oneCall(pawl),
      Docker: await oneCall(pawl, docker),
      Kubernetes: await oneCall(inPods),
    });
  }
  const times = medians(runs);
  const rows = Object.entries(times).map(([name, ms]) => [name, { ms, '/ Codex': rounded(ms / times.Codex) }]);
  console.table(Object.fromEntries(rows));
});
