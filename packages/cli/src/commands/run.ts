import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Client } from '@pawl/client';
import type { NewGoal, Settings } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { type Command, Option } from 'commander';
import { connect, teamServer } from '../connect.ts';
import { addBudgetFlags, addModelFlags, type BudgetFlags, budgetOf, type JsonFlag, repeatable } from '../flags.ts';
import { lend, type ModelFlags } from '../models.ts';
import { readObjective } from '../objective.ts';
import { print, printJson } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';

interface RunFlags extends BudgetFlags, ModelFlags, JsonFlag {
  C?: string;
  workspace?: string;
  from?: string;
  file?: string;
  detach?: boolean;
  setup?: string;
  test?: string;
  lint?: string;
  service?: string[];
  knownFailing?: string[];
  check?: string[];
  hiddenChecks?: string;
  allowTestEdits?: string[];
  sandbox?: Settings['sandbox'];
  image?: string;
  allowHost?: string[];
}

const SANDBOXES: Settings['sandbox'][] = ['auto', 'bubblewrap', 'docker', 'kubernetes'];

export function run(program: Command): void {
  const command = program
    .command('run')
    .description('start a goal on the repository here, and follow it')
    .argument('[objective]', 'what must be true at the end; - reads it from standard input')
    .option('--file <path>', 'read the objective from a file')
    .addOption(new Option('-C <dir>', 'work on the repository in this folder').conflicts('workspace'))
    .option('--workspace <name>', 'work on this workspace')
    .option('--from <ref|goal>', 'start from a git ref, or from a finished goal')
    .option('--detach', "print the goal's id, and return at once")
    .option('--json', 'print the goal as one JSON document, and nothing else')
    .helpOption('-h, --help')
    .optionsGroup('Checks (* may be repeated):')
    .option('--setup <command>', 'installs dependencies')
    .option('--test <command>', 'runs the whole test suite')
    .option('--lint <command>', 'runs the linter')
    .option('--service <command>', '* started in each sandbox, such as a test database', repeatable)
    .option('--check <command>', '* must exit 0 before the goal can complete', repeatable)
    .option('--hidden-checks <dir>', 'executables that must pass, which the actor never sees')
    .option('--known-failing <glob>', '* tests, red at the start, that need not pass', repeatable)
    .option('--allow-test-edits <glob>', '* tests that the actor may change', repeatable)
    .optionsGroup('Sandbox:')
    .addOption(new Option('--sandbox <runtime>', 'where commands run').choices(SANDBOXES))
    .option('--image <name>', 'the container image, under Docker and Kubernetes')
    .option('--allow-host <host>', '* a host that the sandbox may reach', repeatable);
  addModelFlags(addBudgetFlags(command)).action(startGoal);
}

async function startGoal(argument: string | undefined, flags: RunFlags): Promise<void> {
  // Whatever can be found wrong here is found before a server is started.
  const checkout = resolve(flags.C ?? '.');
  if (!statSync(checkout, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Fault('invalid', `${checkout} is not a folder.`);
  }
  const objective = await readObjective(argument, flags.file);
  const lent = await lend(flags);
  const hiddenChecks =
    flags.hiddenChecks === undefined
      ? undefined
      : (await import('../hidden-checks.ts')).readHiddenChecks(flags.hiddenChecks, checkout);

  const client = await connect();
  const workspace = flags.workspace ?? (await workspaceOf(client, checkout));
  const goal = await client.createGoal({ workspace, objective, hiddenChecks, ...settingsOf(flags), ...lent });

  if (!flags.detach) {
    const { watchToEnd } = await import('../terminal/watch.ts');
    await watchToEnd(goal, { after: 0, steer: true, json: flags.json });
  } else if (flags.json) printJson(goal);
  else print(inert(goal.id));
}

async function workspaceOf(client: Client, checkout: string): Promise<string> {
  if (teamServer()) return (await import('../team-workspace.ts')).findTeamWorkspace(client, checkout);
  return (await client.createWorkspace({ repository: checkout })).name;
}

/** A flag that was not given is left out, so that the workspace's setting or pawl.yaml's shows through. */
function settingsOf(flags: RunFlags): Partial<NewGoal> {
  const { from, setup, test, lint, knownFailing, allowTestEdits, sandbox, image } = flags;
  return {
    ...{ from, setup, test, lint, knownFailing, allowTestEdits, sandbox, image },
    checks: flags.check,
    services: flags.service?.map((command) => ({ command })),
    allowHosts: flags.allowHost,
    budget: budgetOf(flags),
  };
}
