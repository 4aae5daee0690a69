import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { DEFAULT_SETTINGS, Fault, messageOf } from '@pawl/proto';
import { attach } from '../attach.ts';
import type { OwnedRuntime, Sandbox, SandboxSpec } from '../sandbox.ts';
import { toolchainVariables } from '../toolchain.ts';
import { enclose, endStrayJail } from './enclosure.ts';
import { makeFolders, removeTree } from './folders.ts';
import { findInstallation, type Installation } from './installation.ts';
import { entriesOf, expand } from './paths.ts';
import { brokenRemedy, readMachine } from './remedy.ts';
import { viewOfMachine } from './view.ts';

const GOAL_ID = /^\w[\w.-]{0,127}$/;

/** What this process has going on for one goal. */
interface Activity {
  /** Opening and removing take turns. */
  turn: Promise<unknown>;
  sandboxes: Map<SandboxSpec['role'], Sandbox>;
  /** Folders being deleted in the background, since nobody should wait for a tree of dependencies to go. */
  removals: Map<string, Promise<void>>;
}

export function createBubblewrap(dataDir: string): OwnedRuntime {
  const root = join(dataDir, 'sandboxes');
  const activities = new Map<string, Activity>();
  let installation: Installation | undefined;

  function inTurn<Result>(folder: string, work: (activity: Activity) => Promise<Result>): Promise<Result> {
    const activity = activities.get(folder) ?? { turn: Promise.resolve(), sandboxes: new Map(), removals: new Map() };
    activities.set(folder, activity);
    const result = activity.turn.then(() => work(activity));
    const turn = Promise.allSettled([result]).then(() => {
      if (activity.turn === turn && activity.sandboxes.size === 0) activities.delete(folder);
    });
    activity.turn = turn;
    return result;
  }

  function folderOf(goalId: string): string {
    if (!GOAL_ID.test(goalId)) throw new Fault('invalid', `${JSON.stringify(goalId)} is not a goal's id.`);
    return join(root, goalId);
  }

  const open = (folder: string, spec: SandboxSpec, signal: AbortSignal) =>
    inTurn(folder, async (activity): Promise<Sandbox> => {
      signal.throwIfAborted();
      installation ??= await findInstallation(root);
      const { bwrap } = installation;
      await activity.sandboxes.get(spec.role)?.close();
      for (const leftover of expand(folder, `${spec.role}-*`)) {
        await endStrayJail(leftover);
        discard(activity, leftover);
      }

      const view = viewOfMachine(toolchainVariables(spec.toolchain ?? process.env), dataDir);
      const folders = makeFolders(folder, spec.role, view);
      const enclosure = await enclose(installation, spec, view, folders).catch((cause: unknown) => {
        throw new Fault('unavailable', brokenRemedy(readMachine(), bwrap, messageOf(cause)), { cause });
      });
      const destroy = () => enclosure.destroy().then(() => discard(activity, folders.own));
      const sandbox = attach({ ...enclosure, destroy }, spec, signal);
      activity.sandboxes.set(spec.role, sandbox);
      signal.throwIfAborted();
      return { ...sandbox, startServices: async () => refuseImages(spec) ?? sandbox.startServices() };
    });

  const remove = (folder: string) =>
    inTurn(folder, async (activity) => {
      await closeAll(activity);
      for (const leftover of [...expand(folder, 'actor-*'), ...expand(folder, 'verifier-*')]) {
        await endStrayJail(leftover);
      }
      await removeTree(folder);
    });

  return {
    name: 'bubblewrap',
    open: async (spec, signal) => open(folderOf(spec.goalId), spec, signal),
    // Opening takes too little time to be worth keeping a spare.
    async warm() {},
    remove: async (goalId) => remove(folderOf(goalId)),
    goals: async () => entriesOf(root).flatMap(({ name }) => (GOAL_ID.test(name) ? name : [])),
    async probe() {
      installation = await findInstallation(root);
      const goalId = `.probe-${randomUUID()}`;
      const folder = join(root, goalId);
      try {
        const spec = { goalId, role: 'verifier', round: 0, settings: DEFAULT_SETTINGS } as const;
        const sandbox = await open(folder, spec, new AbortController().signal);
        const { exitCode, output } = await sandbox.run('type tar git >/dev/null', { timeoutSeconds: 30 });
        if (exitCode !== 0) throw new Fault('unavailable', `The sandbox needs tar and git. Install them.\n${output}`);
      } finally {
        await remove(folder);
      }
    },
    async close() {
      await Promise.all([...activities.keys()].map((folder) => inTurn(folder, closeAll)));
    },
  };
}

function discard({ removals }: Activity, folder: string): void {
  if (removals.has(folder)) return;
  // What fails to go now is tried again with the goal's folder, whose removal reports the failure.
  const removal = removeTree(folder)
    .catch(() => {})
    .then(() => void removals.delete(folder));
  removals.set(folder, removal);
}

async function closeAll({ sandboxes, removals }: Activity): Promise<void> {
  await Promise.all(sandboxes.values().map((sandbox) => sandbox.close()));
  sandboxes.clear();
  await Promise.all(removals.values());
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
