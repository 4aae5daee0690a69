import type { Command } from 'commander';
import { addModelFlags, type JsonFlag, jsonOption } from '../flags.ts';
import type { ModelFlags } from '../models.ts';

export function doctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('check git, the server, the sandbox and the model')
    .addOption(jsonOption())
    .helpOption('-h, --help');
  addModelFlags(command).action(async (flags: ModelFlags & JsonFlag) =>
    (await import('../doctor.ts')).runDoctor(flags),
  );
}
