import { hash } from 'node:crypto';
import { basename, isAbsolute } from 'node:path';
import { checkRemoteUrl, locateCheckout } from '@pawl/git';
import { type Context, openMirror } from '@pawl/jobs';
import { resolveSettings } from '@pawl/project';
import { type Access, Fault, type NewWorkspace, type Workspace, type WorkspacePatch } from '@pawl/proto';
import { teamModels } from './team-terms.ts';

export interface RemoteRules {
  allowHttp?: boolean;
}

const absent = (name: string) => new Fault('not_found', `There is no workspace named ${name}.`);

/** One that is not `among` these looks absent. */
export async function findWorkspace(
  { store }: Context,
  name: string,
  among?: Access['workspaces'],
): Promise<Workspace> {
  const workspace = among?.includes(name) === false ? undefined : await store.workspaces.get(name);
  if (!workspace) throw absent(name);
  return workspace;
}

export async function addWorkspace(context: Context, request: NewWorkspace, rules?: RemoteRules): Promise<Workspace> {
  const { workspaces } = context.store;
  const { name, ...given } = request;
  const fields = {
    ...given,
    settings: given.settings ?? {},
    repository: await locate(context, given.repository, rules),
  };
  checkWorkspace(context, fields);

  const folder =
    basename(fields.repository, '.git')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 50)
      .replace(/-$/, '') ?? 'project';
  const names = name ? [name] : [folder, `${folder}-${hash('sha256', fields.repository).slice(0, 8)}`, folder];
  for (const candidate of names) {
    const existing = name ? undefined : await workspaces.byRepository(fields.repository);
    if (existing && Object.keys(given).length > 1) {
      throw new Fault(
        'conflict',
        `That repository is the workspace ${existing.name}. Edit it, or give this one a name.`,
      );
    }
    if (existing) return existing;
    const added = await workspaces.insert({ ...fields, name: candidate });
    if (added) return warm(context, added);
  }
  throw new Fault('conflict', `There is already a workspace named ${names[0]}. Give this one another name.`);
}

export async function editWorkspace(
  context: Context,
  name: string,
  patch: WorkspacePatch,
  rules?: RemoteRules,
): Promise<Workspace> {
  const moved = patch.repository && (await locate(context, patch.repository, rules));
  const edited = await context.store.workspaces.edit(name, (before, secrets) => {
    if (before.declared)
      throw new Fault('conflict', `${name} is declared in the server's configuration. Change it there.`);
    const repository = moved || before.repository;
    const keepsCredential = patch.credential === undefined && before.credential && repository === before.repository;
    const fields = {
      name,
      repository,
      settings: patch.settings ?? before.settings,
      credential: keepsCredential ? secrets().credential : (patch.credential ?? undefined),
      registries: patch.registries ?? (before.registries.length > 0 ? secrets().registries : []),
    };
    checkWorkspace(context, { ...fields, models: patch.models ?? undefined });
    return { ...fields, models: patch.models === undefined ? before.models : patch.models };
  });
  if (!edited) throw absent(name);
  return warm(context, edited);
}

/** Makes these the workspaces that the server's configuration declares. */
export async function declareWorkspaces(
  context: Context,
  all: (NewWorkspace & { name: string })[],
  rules: RemoteRules,
): Promise<void> {
  for (const workspace of all) {
    try {
      if (all.find(({ name }) => name === workspace.name) !== workspace)
        throw new Fault('invalid', 'It is declared twice.');
      await locate(context, workspace.repository, rules);
      checkWorkspace(context, workspace);
    } catch (error) {
      throw error instanceof Fault ? new Fault(error.kind, `Workspace ${workspace.name}: ${error.message}`) : error;
    }
  }
  await context.store.workspaces.declare(
    all.map((workspace) => ({ ...workspace, settings: workspace.settings ?? {} })),
  );
  for (const workspace of all) warm(context, workspace);
}

async function locate({ team }: Context, repository: string, rules?: RemoteRules): Promise<string> {
  if (isAbsolute(repository) && !team) return locateCheckout(repository);
  checkRemoteUrl(repository, rules);
  return repository;
}

function checkWorkspace(context: Context, { repository, credential, models, settings = {} }: NewWorkspace): void {
  // Throws if no goal could run under them.
  resolveSettings([settings], 'branch');
  if (models && !context.team) {
    throw new Fault('invalid', "Only a team server's workspaces name models. Set PAWL_MODEL, or pass --model.");
  }
  if (models) teamModels(context, models);

  if (credential && isAbsolute(repository)) throw new Fault('invalid', 'A local checkout takes no credential.');
  const kind = /^https?:/.test(repository) ? 'https' : 'ssh';
  if (credential && credential.kind !== kind) {
    throw new Fault('invalid', `${repository} needs a credential of the kind "${kind}".`);
  }
}

/** Fetches a remote in the background, so that its first goal starts quickly. If that fails, the goal will say why. */
function warm<Named extends Pick<Workspace, 'name' | 'repository'>>(context: Context, workspace: Named): Named {
  if (isAbsolute(workspace.repository)) return workspace;
  openMirror(context, workspace.name)
    .then((mirror) => mirror.start({ goalBranch: '' }))
    .catch((err) => context.log.warn({ err, workspace: workspace.name }, 'mirror not warmed'));
  return workspace;
}
