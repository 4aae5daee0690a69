// Prints what pods add to a round, beside what a Job for each role would: node test/containers/bench.ts
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_SETTINGS } from '@pawl/proto';
import { createRuntimes } from '../../packages/sandbox/src/index.ts';
import { create, installSandboxes, kubectl } from './cluster.ts';
import { IMAGES } from './images.ts';

const MODEL_MS = 3000;
const ROUNDS = 11;
const JOB_ROUNDS = 3;

async function report(name, rounds, round) {
  const times = [];
  for (let number = 0; number <= rounds; number++) {
    const start = performance.now();
    await round(number);
    // The first round has had nothing warmed for it.
    if (number > 0) times.push(Math.round(performance.now() - start - MODEL_MS));
  }
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[rounds >> 1]} ms, from ${times[0]} to ${times.at(-1)}`);
}

const { namespace, kubernetes, secret, uninstall } = installSandboxes();
try {
  const replica = () => createRuntimes({ dataDir: '.', kubernetes, secret }).pick('auto');
  const [controller, verifier] = [await replica(), await replica()];
  const specOf = (role, round) => ({ goalId: 'bench', role, round, settings: DEFAULT_SETTINGS });
  const { signal } = new AbortController();

  await report('Pods', ROUNDS, async (round) => {
    const actor = await controller.open(specOf('actor', round), signal);
    const warming = [controller.warm(specOf('verifier', round)), controller.warm(specOf('actor', round + 1))];
    await Promise.all([sleep(MODEL_MS), ...warming]);
    await actor.run('true', { timeoutSeconds: 60 });
    await actor.close();
    const checks = await verifier.open(specOf('verifier', round), signal);
    await checks.run('true', { timeoutSeconds: 60 });
    await checks.close();
  });
  await controller.remove('bench');

  await report('Jobs', JOB_ROUNDS, async (round) => {
    await sleep(MODEL_MS);
    for (const name of [`actor-${round}`, `verifier-${round}`]) {
      const container = { name, image: IMAGES.bare, imagePullPolicy: 'IfNotPresent', command: ['true'] };
      const template = { spec: { restartPolicy: 'Never', containers: [container] } };
      create(namespace, { apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec: { template } });
      kubectl(['wait', '--namespace', namespace, '--for=condition=Complete', '--timeout=120s', `job/${name}`]);
    }
  });
} finally {
  uninstall();
}
