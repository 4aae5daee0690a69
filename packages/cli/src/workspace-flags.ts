/** The flags of `pawl workspace add` and `edit`. A secret comes from a file, since other users can see a command line. */
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Delivery, GitCredential, NewWorkspace, SettingsLayer, Workspace } from '@pawl/proto';
import { Fault, messageOf } from '@pawl/proto/fault';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addBudgetFlags, addModelFlags, type JsonFlag, jsonOption } from './flags.ts';
import type { ModelFlags } from './models.ts';
import { addTermFlags, type TermFlags, termsOf } from './terms.ts';

export interface WorkspaceFlags extends TermFlags, ModelFlags, JsonFlag {
  delivery?: Delivery;
  tokenFile?: string;
  username?: string;
  sshKey?: string;
  knownHosts?: string;
  registry?: string;
  registryScope?: string;
  registryTokenFile?: string;
}

function contents(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path === '-' ? 0 : path));
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export function addWorkspaceFlags(command: Command): Command {
  command
    .addOption(new Option('--delivery <how>', 'where verified rounds go').choices(['merge', 'branch', 'pull-request']))
    .addOption(jsonOption())
    .optionsGroup('Secrets (- reads standard input):')
    .addOption(new Option('--token-file <path>', 'a token for an HTTPS remote').argParser(contents).conflicts('sshKey'))
    .option('--username <name>', "the token's user, where the host needs one")
    .option('--ssh-key <path>', 'a private key with no passphrase, for an SSH remote', contents)
    .option('--known-hosts <path>', "the remote's host keys", contents)
    .option('--registry <url>', 'a private npm registry')
    .option('--registry-scope <@scope>', 'the packages that come from it; default: all')
    .option('--registry-token-file <path>', 'its token', contents);
  return addModelFlags(addBudgetFlags(addTermFlags(command)));
}

export const repositoryOf = (argument: string): string => (existsSync(argument) ? resolve(argument) : argument);

/** What the flags set, over what the workspace has. */
export function fieldsOf(flags: WorkspaceFlags, before?: Workspace): Omit<NewWorkspace, 'name' | 'repository'> {
  const { model, judgeModel, registry: url, registryScope: scope, registryTokenFile: token } = flags;
  const actor = model ?? before?.models?.actor;
  if (judgeModel && !actor) throw new Fault('invalid', '--judge-model needs a model for the actor. Add --model.');
  if ((url ?? scope ?? token) !== undefined && !(url && token)) {
    throw new Fault('invalid', 'A registry needs both --registry and --registry-token-file.');
  }
  return {
    settings: settingsOf(flags, before?.settings),
    models: actor && (model || judgeModel) ? { actor, judge: judgeModel ?? before?.models?.judge } : undefined,
    credential: credentialOf(flags),
    registries: url && token ? [{ url, scope, token }] : undefined,
  };
}

function settingsOf(flags: WorkspaceFlags, before: SettingsLayer = {}): SettingsLayer | undefined {
  if (flags.criterion || flags.review) {
    throw new Fault('invalid', '--criterion and --review belong to one goal. A workspace takes --check.');
  }
  const { criteria: _, budget, ...terms } = termsOf(flags);
  const changes = given({
    ...terms,
    checks: flags.check,
    delivery: flags.delivery,
    budget: budget && { ...before.budget, ...given(budget) },
  });
  return Object.keys(changes).length > 0 ? { ...before, ...changes } : undefined;
}

const given = (values: object) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

function credentialOf({ tokenFile: token, username, sshKey, knownHosts }: WorkspaceFlags): GitCredential | undefined {
  if (token !== undefined) return { kind: 'https', username, token };
  if (username) throw new Fault('invalid', '--username goes with --token-file.');
  if (sshKey === undefined && knownHosts === undefined) return undefined;
  if (sshKey && knownHosts) return { kind: 'ssh', privateKey: sshKey, knownHosts };
  throw new Fault(
    'invalid',
    'An SSH remote needs both --ssh-key and --known-hosts. `ssh-keyscan HOST` prints the latter.',
  );
}
