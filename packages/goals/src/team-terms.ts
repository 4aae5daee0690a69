/** On a team server, the keys are the server's, and how far a sandbox reaches is for an admin to say. */

import { isDeepStrictEqual } from 'node:util';
import type { Context } from '@pawl/jobs';
import { splitModel } from '@pawl/model/settings';
import {
  type Access,
  Fault,
  type Goal,
  type Lent,
  type Models,
  Resources,
  type Settings,
  type SettingsLayer,
  type Workspace,
  type WorkspaceModels,
} from '@pawl/proto';
import { modelNames, usableModels } from './models.ts';

/** What a caller has unless it shows more, as a GoalRun does not. */
export const OPERATOR: Access = { role: 'operator', workspaces: null };

/** The models that these names stand for, or else the server's own. */
export function teamModels({ models, team }: Context, names: WorkspaceModels | null): Goal['models'] {
  const own = [models?.actor, models?.judge, models?.recovery].flatMap((access) => access?.model ?? []);
  if (!names) {
    if (models) return modelNames(models);
    throw new Fault('invalid', 'No model is set. An admin must give the server one, or name one for the workspace.');
  }

  const offered = new Set([...own.map((model) => splitModel(model).provider), ...Object.keys(team?.providers ?? {})]);
  const chosen = { actor: names.actor, judge: names.judge ?? names.actor };
  for (const model of Object.values(chosen)) {
    const { provider, modelId } = splitModel(model);
    if (modelId && offered.has(provider)) continue;
    const choice = [...offered].join(', ') || 'none';
    throw new Fault(
      'invalid',
      `${model} is not provider/model for a provider that this server has a key for: ${choice}.`,
    );
  }
  return chosen;
}

/** The names of the models that a new goal in this workspace gets. */
export const modelsFor = (context: Context, workspace: Workspace, lent?: Models): Goal['models'] =>
  context.team ? teamModels(context, workspace.models) : modelNames(usableModels(lent ?? context.models));

export function refuseLoans({ team }: Context, { models, toolchain }: Lent): void {
  if (!team || (!models && !toolchain)) return;
  throw new Fault(
    'forbidden',
    "A request to a team's server cannot bring a model, endpoint, key or toolchain. An admin names each workspace's models.",
  );
}

/** `allowed` holds the settings that the goal would have without `layer`. */
export function refuseWidening({ team }: Context, { role }: Access, allowed: Settings, layer: SettingsLayer): void {
  if (!team || role === 'admin') return;
  const differs = <Key extends keyof Settings>(key: Key) => layer[key] !== undefined && layer[key] !== allowed[key];
  const widens = {
    allowHosts: layer.allowHosts?.some((host) => !allowed.allowHosts.includes(host)),
    resources: Resources.keyof().options.some((key) => (layer.resources?.[key] ?? 0) > allowed.resources[key]),
    image: differs('image'),
    services: layer.services?.some(
      (service) => 'image' in service && !allowed.services.some((each) => isDeepStrictEqual(each, service)),
    ),
    sandbox: differs('sandbox'),
    delivery: differs('delivery') && layer.delivery !== 'branch',
  };
  const fields = Object.entries(widens).flatMap(([field, wider]) => (wider ? [field] : []));
  if (fields.length === 0) return;
  throw new Fault('forbidden', `Only an admin can set ${fields.join(' or ')} beyond the workspace's settings.`);
}
