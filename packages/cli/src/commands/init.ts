import type { Command } from 'commander';
import { addModelFlags } from '../flags.ts';
import type { ModelFlags } from '../models.ts';

export function init(program: Command): void {
  const command = program.command('init').description('choose a model, and save the choice').helpOption('-h, --help');
  addModelFlags(command).action(async (flags: ModelFlags) => (await import('../init.ts')).runInit(flags));
}
