import { isActive } from '@pawl/client';
import type { Goal } from '@pawl/proto';
import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { addBudgetFlags, addModelFlags, type BudgetFlags, budgetOf, goalCommand, type JsonFlag } from '../flags.ts';
import { lend, type ModelFlags } from '../models.ts';
import { print, printJson } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';

export function confirm(goal: Goal, { json }: JsonFlag, sentence: string): void {
  if (json) printJson(goal);
  else print(inert(sentence));
}

export function whatNext(goal: Goal): string {
  const { id, status, detail } = goal;
  if (isActive(goal)) return `Follow it with: pawl wait ${id}`;
  return `The goal is ${status.replace('needs_review', 'waiting for review')}. ${detail ?? ''}`;
}

export function pause(program: Command): void {
  goalCommand(program, 'pause', 'stop a goal for now').action(async (id: string, flags: JsonFlag) => {
    const goal = await (await connect()).pause(id);
    confirm(goal, flags, `Paused. Carry on with: pawl resume ${goal.id}`);
  });
}

export function resume(program: Command): void {
  const command = goalCommand(program, 'resume', 'carry on with a paused or blocked goal')
    .option('-f, --follow', 'follow it, as run does')
    .helpOption('-h, --help');
  addModelFlags(addBudgetFlags(command)).action(
    async (id: string, flags: BudgetFlags & ModelFlags & JsonFlag & { follow?: boolean }) => {
      const lent = await lend(flags);
      const client = await connect();
      // A model that is merely set in this terminal may be meant for other goals. One that is named is meant for this.
      if (flags.model ?? flags.judgeModel) await client.edit(id, { models: lent.models });
      const goal = await client.resume(id, { budget: budgetOf(flags), ...lent });
      if (!flags.follow)
        return confirm(goal, flags, `Resumed on ${goal.models.actor}. Follow it with: pawl wait ${goal.id}`);
      const { watchToEnd } = await import('../terminal/watch.ts');
      await watchToEnd(goal, { after: goal.lastSeq, steer: true, json: flags.json });
    },
  );
}

export function cancel(program: Command): void {
  goalCommand(program, 'cancel', 'end a goal for good').action(async (id: string, flags: JsonFlag) => {
    confirm(await (await connect()).cancel(id), flags, 'Cancelled. What has landed stays.');
  });
}

export function land(program: Command): void {
  goalCommand(program, 'land', "bring in verified rounds that wait on the goal's branch").action(
    async (id: string, flags: JsonFlag) => {
      confirm(await (await connect()).land(id), flags, 'Every verified round has landed.');
    },
  );
}
