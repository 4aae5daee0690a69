import { Command } from 'commander';

export async function runCli(args: string[]): Promise<void> {
  await new Command('pawl').parseAsync(args, { from: 'user' });
}
