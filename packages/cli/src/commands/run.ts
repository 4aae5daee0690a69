import { refuseUnknownModels } from '@pawl/model/known';
import type { Attachment, NewGoal, Settings } from '@pawl/proto';
import { type Command, Option } from 'commander';
import { connect } from '../connect.ts';
import { addBudgetFlags, addModelFlags, type JsonFlag } from '../flags.ts';
import { lend, type ModelFlags } from '../models.ts';
import { readObjective } from '../objective.ts';
import { checkoutAt, placeOf } from '../place.ts';
import { note, print, printJson } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';
import { addAttachFlag, addTermFlags, type TermFlags, termsOf } from '../terms.ts';

export interface GoalFlags
  extends TermFlags,
    ModelFlags,
    Pick<NewGoal, 'from' | 'sandbox' | 'audit' | 'strategy' | 'plan'> {
  C?: string;
  workspace?: string;
  file?: string;
}

interface RunFlags extends GoalFlags, JsonFlag {
  attach?: Attachment[];
  detach?: boolean;
  hiddenChecks?: string;
}

const SANDBOXES: Settings['sandbox'][] = ['auto', 'bubblewrap', 'docker', 'kubernetes'];
const STRATEGIES: NonNullable<NewGoal['strategy']>[] = ['auto', 'surgical', 'opportunistic', 'campaign'];
const AUDITS: Settings['audit'][] = ['fix', 'report', 'off'];

export const run = (program: Command): void =>
  addStartCommand(program.command('run').description('start a goal on the repository here, and follow it'), 'goal');

export const fix = (program: Command): void =>
  addStartCommand(program.command('fix').description('make one bounded change, under the same checks'), 'fix');

function addStartCommand(command: Command, kind: NewGoal['kind']): void {
  addAttachFlag(command)
    .option('--detach', "print the goal's id, and return at once")
    .option('--json', 'print the goal as one JSON document, and nothing else');
  addGoalFlags(command)
    .optionsGroup('Checks (* may be repeated):')
    .option('--hidden-checks <dir>', 'executables that must pass, which the actor never sees')
    .action((argument, flags) => startGoal(kind, argument, flags));
}

/** What describes a goal, whether it starts now or on a schedule. */
export function addGoalFlags(command: Command): Command {
  command
    .argument('[objective]', 'what must be true at the end; - reads it from standard input')
    .option('--file <path>', 'read the objective from a file')
    .addOption(new Option('-C <dir>', 'work on the repository in this folder').conflicts('workspace'))
    .option('--workspace <name>', 'work on this workspace')
    .option('--from <ref|goal>', 'start from a git ref, or from a finished goal')
    .addOption(new Option('--strategy <name>', 'how widely to work').choices(STRATEGIES))
    .option('--plan', 'edit nothing until you have accepted the plan and the criteria')
    .helpOption('-h, --help');
  addTermFlags(command)
    .addOption(new Option('--sandbox <runtime>', 'where commands run').choices(SANDBOXES))
    .optionsGroup('Checks (* may be repeated):')
    .addOption(new Option('--audit <mode>', 'what to do about vulnerable npm dependencies').choices(AUDITS));
  return addModelFlags(addBudgetFlags(command));
}

/** Whatever can be found wrong here is found before a server is started. */
export async function goalOf(argument: string | undefined, flags: GoalFlags) {
  const checkout = checkoutAt(flags.C);
  const objective = await readObjective(argument, flags.file);
  const lent = await lend(flags);

  const [client] = await Promise.all([connect(), refuseUnknownModels(Object.values(lent.models ?? {}))]);
  const { workspace, upstream, unseenFrom } = await placeOf(client, checkout, flags.workspace);
  const { from = upstream, sandbox, audit, strategy, plan } = flags;
  const request = { workspace, objective, from, sandbox, audit, strategy, plan, ...termsOf(flags), ...lent };
  return { client, request, unseenFrom };
}

async function startGoal(kind: NewGoal['kind'], argument: string | undefined, flags: RunFlags): Promise<void> {
  const hiddenChecks =
    flags.hiddenChecks === undefined
      ? undefined
      : (await import('../hidden-checks.ts')).readHiddenChecks(flags.hiddenChecks, checkoutAt(flags.C));
  const { client, request, unseenFrom } = await goalOf(argument, flags);
  const attachments = flags.attach;
  const goal = await client.createGoal({ ...request, kind, attachments, hiddenChecks, origin: { channel: 'cli' } });
  const unseen = flags.from === undefined && unseenFrom?.(goal.start.commit);
  if (unseen) note(unseen);

  if (!flags.detach) {
    const { watchToEnd } = await import('../terminal/watch.ts');
    await watchToEnd(goal, { after: 0, steer: true, json: flags.json });
  } else if (flags.json) printJson(goal);
  else print(inert(goal.id));
}
