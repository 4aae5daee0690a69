import { hash } from 'node:crypto';
import { basename, isAbsolute } from 'node:path';
import { locateCheckout } from '@pawl/git';
import type { Context } from '@pawl/jobs';
import { Fault, type NewWorkspace, type Workspace, type WorkspacePatch } from '@pawl/proto';

export async function findWorkspace({ store }: Context, name: string): Promise<Workspace> {
  const workspace = await store.workspaces.get(name);
  if (!workspace) throw new Fault('not_found', `There is no workspace named ${name}.`);
  return workspace;
}

export async function addWorkspace({ store }: Context, request: NewWorkspace): Promise<Workspace> {
  const repository = await locate(request.repository);
  const { name, settings = {} } = request;
  if (name) {
    const added = await store.workspaces.insert({ name, repository, settings });
    if (!added) throw new Fault('conflict', `There is already a workspace named ${name}.`);
    return added;
  }

  const folder =
    basename(repository)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 50)
      .replace(/-$/, '') ?? 'project';
  for (const name of [folder, `${folder}-${hash('sha256', repository).slice(0, 8)}`, folder]) {
    const workspace =
      (await store.workspaces.byRepository(repository)) ??
      (await store.workspaces.insert({ name, repository, settings }));
    if (workspace) return workspace;
  }
  throw new Fault('conflict', `There is already a workspace named ${folder}. Give this one a name.`);
}

export async function editWorkspace(context: Context, name: string, patch: WorkspacePatch): Promise<Workspace> {
  const before = await findWorkspace(context, name);
  const repository = patch.repository ? await locate(patch.repository) : before.repository;
  const settings = patch.settings ?? before.settings;
  await context.store.workspaces.update({ name, repository, settings });
  return { ...before, repository, settings };
}

async function locate(repository: string): Promise<string> {
  if (!isAbsolute(repository))
    throw new Fault('invalid', "A workspace's repository must be a checkout's absolute path.");
  return locateCheckout(repository);
}
