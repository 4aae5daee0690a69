import { allPages } from '@pawl/client';
import type { Role } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { type Command, Option } from 'commander';
import { connect } from '../connect.ts';
import { type JsonFlag, jsonOption, repeatable, seconds } from '../flags.ts';
import { note, print, printJson } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';

const ROLES: Role[] = ['viewer', 'operator', 'admin'];

interface CreateFlags extends JsonFlag {
  role: Role;
  workspace?: string[];
  allWorkspaces?: boolean;
  label?: string;
  expires?: number;
}

export function token(program: Command): void {
  const group = program.command('token').description('make, list and revoke API tokens');

  group
    .command('create')
    .description('make a token, and print it once')
    .argument('<user>', 'the person or program that it stands for')
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).default('operator'))
    .option('--workspace <name>', 'a workspace that it covers; may be repeated', repeatable)
    .addOption(new Option('--all-workspaces', 'cover every workspace, now and later').conflicts('workspace'))
    .option('--label <text>', 'what it is for')
    .option('--expires <duration>', 'how long it lasts, such as 90d', seconds)
    .addOption(jsonOption())
    .action(create);

  group
    .command('list')
    .description('list the tokens that are in force')
    .addOption(jsonOption())
    .action(async ({ json }: JsonFlag) => {
      const tokens = await allPages((await connect()).tokens);
      if (json) printJson(tokens);
      else print((await import('../terminal/team-view.ts')).tokenTable(tokens));
    });

  group
    .command('revoke')
    .description('end a token, with its sessions and streams')
    .argument('<token-id>', 'its id, from `pawl token list`')
    .action(async (id: string) => {
      const { user } = await (await connect()).revokeToken(id);
      print(inert(`Revoked ${id}, a token of ${user}.`));
    });
}

async function create(user: string, flags: CreateFlags): Promise<void> {
  const { role, workspace: workspaces, label, expires: expiresInSeconds } = flags;
  if (role !== 'admin' && !workspaces && !flags.allWorkspaces) {
    throw new Fault('invalid', 'Say what the token covers, with --workspace NAME or --all-workspaces.');
  }
  const issued = await (await connect()).createToken({ user, role, workspaces, label, expiresInSeconds });
  if (flags.json) return printJson(issued);
  print(inert(issued.token));
  note(inert(`Copy it now: it is not shown again. To end it, run \`pawl token revoke ${issued.id}\`.`));
}
