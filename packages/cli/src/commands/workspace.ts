import { allPages } from '@pawl/client';
import type { Workspace } from '@pawl/proto';
import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { type JsonFlag, jsonOption } from '../flags.ts';
import { print, printJson } from '../terminal/output.ts';
import { addWorkspaceFlags, fieldsOf, repositoryOf, type WorkspaceFlags } from '../workspace-flags.ts';

async function show(workspace: Workspace, { json }: JsonFlag): Promise<void> {
  if (json) printJson(workspace);
  else print((await import('../terminal/team-view.ts')).workspaceView(workspace));
}

export function workspace(program: Command): void {
  const group = program.command('workspace').description('add, list, show and edit workspaces');

  const add = group
    .command('add')
    .description('declare a repository as a workspace')
    .argument('<repository>', 'an HTTPS or SSH URL; on the local server, a folder will do')
    .option('--name <name>', "default: the repository's");
  addWorkspaceFlags(add).action(async (repository: string, flags: WorkspaceFlags & { name?: string }) => {
    const request = { name: flags.name, repository: repositoryOf(repository), ...fieldsOf(flags) };
    await show(await (await connect()).createWorkspace(request), flags);
  });

  group
    .command('list')
    .description('list workspaces')
    .addOption(jsonOption())
    .action(async ({ json }: JsonFlag) => {
      const all = await allPages((await connect()).workspaces);
      if (json) printJson(all);
      else print((await import('../terminal/team-view.ts')).workspaceTable(all));
    });

  group
    .command('show')
    .description("show a workspace's settings")
    .argument('<name>')
    .addOption(jsonOption())
    .action(async (name: string, flags: JsonFlag) => show(await (await connect()).workspace(name), flags));

  const edit = group
    .command('edit')
    .description('change the settings that you name, and keep the rest')
    .argument('<name>')
    .option('--repository <url>', 'move it, which drops its credential');
  addWorkspaceFlags(edit).action(async (name: string, flags: WorkspaceFlags & { repository?: string }) => {
    const client = await connect();
    const repository = flags.repository && repositoryOf(flags.repository);
    const patch = { repository, ...fieldsOf(flags, await client.workspace(name)) };
    await show(await client.updateWorkspace(name, patch), flags);
  });
}
