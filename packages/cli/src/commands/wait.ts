import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { goalCommand, type JsonFlag } from '../flags.ts';

export function wait(program: Command): void {
  goalCommand(program, 'wait', 'follow a goal until it stops').action(async (id: string, { json }: JsonFlag) => {
    const goal = await (await connect()).goal(id);
    const { watchToEnd } = await import('../terminal/watch.ts');
    await watchToEnd(goal, { after: goal.lastSeq, steer: false, json });
  });
}
