import type { Command } from 'commander';
import type { JsonFlag } from '../flags.ts';
import type { Host } from '../host.ts';

export function demo(program: Command, host: Host): void {
  program
    .command('demo')
    .description('watch a goal on a sample repository, with no key')
    .option('--json', 'print the goal as one JSON document, and nothing else')
    .action(async (flags: JsonFlag) => (await import('../demo.ts')).runDemo(host, flags));
}
