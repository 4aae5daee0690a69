import type { Attachment } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { addBudgetFlags, addModelFlags, goalCommand, type JsonFlag } from '../flags.ts';
import { lend, type ModelFlags } from '../models.ts';
import { addAttachFlag, addTermFlags, type TermFlags, termsOf } from '../terms.ts';
import { confirm, whatNext } from './control.ts';

export function say(program: Command): void {
  addAttachFlag(goalCommand(program, 'say', 'steer a goal, or answer its question'))
    .argument('<message>', 'read by the actor before its next model call, and by the judge')
    .action(async (id: string, text: string, flags: JsonFlag & { attach?: Attachment[] }) => {
      const goal = await (await connect()).say(id, { text, attachments: flags.attach });
      confirm(goal, flags, `Sent. ${whatNext(goal)}`);
    });
}

export function edit(program: Command): void {
  const command = goalCommand(program, 'edit', "change a goal's objective, criteria, commands, budget or model")
    .option('--objective <text>', 'the new objective')
    .helpOption('-h, --help')
    .addHelpText('after', '\n--check, --criterion and --review together replace the criteria that you gave before.');
  addModelFlags(addBudgetFlags(addTermFlags(command))).action(
    async (id: string, flags: TermFlags & ModelFlags & JsonFlag & { objective?: string }) => {
      const client = await connect();
      const changesModel = flags.model ?? flags.judgeModel;
      const models = changesModel
        ? (await lend({ model: (await client.goal(id)).models.actor, ...flags })).models
        : undefined;
      const patch = { objective: flags.objective, models, ...termsOf(flags) };
      if (Object.values(patch).every((value) => value === undefined)) {
        throw new Fault('invalid', 'Say what to change. `pawl edit --help` lists the flags.');
      }
      const goal = await client.edit(id, patch);
      confirm(goal, flags, `Edited. ${whatNext(goal)}`);
    },
  );
}
