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

interface RunFlags
  extends TermFlags,
    ModelFlags,
    JsonFlag,
    Pick<NewGoal, 'from' | 'sandbox' | 'audit' | 'strategy' | 'plan'> {
  C?: string;
  workspace?: string;
  file?: string;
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
    .argument('[objective]', 'what must be true at the end; - reads it from standard input')
    .option('--file <path>', 'read the objective from a file')
    .addOption(new Option('-C <dir>', 'work on the repository in this folder').conflicts('workspace'))
    .option('--workspace <name>', 'work on this workspace')
    .option('--from <ref|goal>', 'start from a git ref, or from a finished goal')
    .addOption(new Option('--strategy <name>', 'how widely to work').choices(STRATEGIES))
    .option('--plan', 'edit nothing until you have accepted the plan and the criteria')
    .option('--detach', "print the goal's id, and return at once")
    .option('--json', 'print the goal as one JSON document, and nothing else')
    .helpOption('-h, --help');
  addTermFlags(command)
    .addOption(new Option('--sandbox <runtime>', 'where commands run').choices(SANDBOXES))
    .optionsGroup('Checks (* may be repeated):')
    .option('--hidden-checks <dir>', 'executables that must pass, which the actor never sees')
    .addOption(new Option('--audit <mode>', 'what to do about vulnerable npm dependencies').choices(AUDITS));
  addModelFlags(addBudgetFlags(command)).action((argument, flags) => startGoal(kind, argument, flags));
}

async function startGoal(kind: NewGoal['kind'], argument: string | undefined, flags: RunFlags): Promise<void> {
  // Whatever can be found wrong here is found before a server is started.
  const checkout = checkoutAt(flags.C);
  const objective = await readObjective(argument, flags.file);
  const lent = await lend(flags);
  const hiddenChecks =
    flags.hiddenChecks === undefined
      ? undefined
      : (await import('../hidden-checks.ts')).readHiddenChecks(flags.hiddenChecks, checkout);

  const client = await connect();
  const { workspace, upstream, unseenFrom } = await placeOf(client, checkout, flags.workspace);
  const { from = upstream, sandbox, audit, strategy, plan, attach: attachments } = flags;
  const request = { kind, workspace, objective, attachments, from, sandbox, audit, strategy, plan, hiddenChecks };
  const goal = await client.createGoal({ ...request, ...termsOf(flags), ...lent, origin: { channel: 'cli' } });
  const unseen = flags.from === undefined && unseenFrom?.(goal.start.commit);
  if (unseen) note(unseen);

  if (!flags.detach) {
    const { watchToEnd } = await import('../terminal/watch.ts');
    await watchToEnd(goal, { after: 0, steer: true, json: flags.json });
  } else if (flags.json) printJson(goal);
  else print(inert(goal.id));
}
