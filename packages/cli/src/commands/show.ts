import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { goalCommand, type JsonFlag } from '../flags.ts';
import { print, printJson } from '../terminal/output.ts';

export function show(program: Command): void {
  goalCommand(program, 'show', 'show how a goal stands').action(async (id: string, { json }: JsonFlag) => {
    const goal = await (await connect()).goal(id);
    if (json) printJson(goal);
    else print((await import('../terminal/goal-view.ts')).details(goal, Date.now()));
  });
}
