import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { DEFAULT_SETTINGS, Fault, messageOf } from '@pawl/proto';
import type { Enclosure } from '../attach.ts';
import { entriesOf, expand } from '../paths.ts';
import { planNetwork } from '../registries.ts';
import { createRoster, isGoalId } from '../roster.ts';
import { type OwnedRuntime, type Sandbox, type SandboxSpec, SPENT_STAY_MS } from '../sandbox.ts';
import { toolchainVariables } from '../toolchain.ts';
import { enclose, endStrayJail } from './enclosure.ts';
import { makeFolders, removeTree } from './folders.ts';
import { findInstallation, type Installation } from './installation.ts';
import { brokenRemedy, readMachine } from './remedy.ts';
import { viewOfMachine } from './view.ts';

export function createBubblewrap(dataDir: string): OwnedRuntime {
  const root = join(dataDir, 'sandboxes');
  const roster = createRoster();
  /** Folders being deleted in the background, since nobody should wait for a tree of dependencies to go. */
  const removals = new Map<string, Promise<void>>();
  let installation: Installation | undefined;

  function discard(folder: string): void {
    if (removals.has(folder)) return;
    // What fails to go now is tried again with the goal's folder, whose removal reports the failure.
    const removal = removeTree(folder)
      .catch(() => {})
      .then(() => void removals.delete(folder));
    removals.set(folder, removal);
  }

  async function startJail(folder: string, spec: SandboxSpec): Promise<Enclosure> {
    installation ??= await findInstallation(root);
    const { bwrap } = installation;
    for (const leftover of expand(folder, `${spec.role}-*`)) {
      await endStrayJail(leftover);
      discard(leftover);
    }

    const variables = toolchainVariables(spec.toolchain ?? process.env);
    const network = await planNetwork(spec, variables, '/etc');
    const view = viewOfMachine(variables, network, dataDir);
    const folders = makeFolders(folder, spec.role, view);
    const enclosure = await enclose(installation, spec, network.policy, view, folders).catch((cause: unknown) => {
      throw new Fault('unavailable', brokenRemedy(readMachine(), bwrap, messageOf(cause)), { cause });
    });
    // Deleting a large tree would slow the round's next step. If the role's next sandbox opens first, that does it.
    const discardSoon = () => void setTimeout(discard, SPENT_STAY_MS, folders.own).unref();
    return { ...enclosure, destroy: () => enclosure.destroy().then(discardSoon) };
  }

  async function open(folder: string, spec: SandboxSpec, signal: AbortSignal): Promise<Sandbox> {
    const sandbox = await roster.open(spec, signal, () => startJail(folder, spec));
    return { ...sandbox, startServices: async () => refuseImages(spec) ?? sandbox.startServices() };
  }

  const remove = (folder: string, goalId: string) =>
    roster.remove(goalId, async () => {
      for (const leftover of [...expand(folder, 'actor-*'), ...expand(folder, 'verifier-*')]) {
        await removals.get(leftover);
        await endStrayJail(leftover);
      }
      await removeTree(folder);
    });

  return {
    name: 'bubblewrap',
    open: (spec, signal) => open(join(root, spec.goalId), spec, signal),
    // Opening takes too little time to be worth keeping a spare.
    async warm() {},
    remove: (goalId) => remove(join(root, goalId), goalId),
    goals: async () => entriesOf(root).flatMap(({ name }) => (isGoalId(name) ? name : [])),
    async probe() {
      installation = await findInstallation(root);
      const goalId = randomUUID();
      const folder = join(root, `.probe-${goalId}`);
      try {
        const spec = { goalId, role: 'verifier', round: 0, settings: DEFAULT_SETTINGS } as const;
        const sandbox = await open(folder, spec, new AbortController().signal);
        const { exitCode, output } = await sandbox.run('type tar git >/dev/null', { timeoutSeconds: 30 });
        if (exitCode !== 0) throw new Fault('unavailable', `The sandbox needs tar and git. Install them.\n${output}`);
      } finally {
        await remove(folder, goalId);
      }
    },
    async close() {
      await roster.close();
      await Promise.all(removals.values());
    },
  };
}

function refuseImages({ settings }: SandboxSpec): undefined {
  const service = settings.services.find((candidate) => 'image' in candidate);
  if (!service) return;
  throw new Fault(
    'invalid',
    `The service ${service.image} is a container image, which the bubblewrap sandbox cannot run. ` +
      'Give a command that starts it instead, or use --sandbox docker.',
  );
}
