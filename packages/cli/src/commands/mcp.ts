import { type Command, Option } from 'commander';
import { connect } from '../connect.ts';
import { addModelFlags } from '../flags.ts';
import type { Host } from '../host.ts';
import { lend, type ModelFlags } from '../models.ts';
import { checkoutAt, placeOf } from '../place.ts';

export function mcp(program: Command, { version }: Host): void {
  const command = program
    .command('mcp')
    .description('let an agent start and follow goals, over MCP on standard input and output')
    .addOption(new Option('-C <dir>', 'start goals on the repository in this folder').conflicts('workspace'))
    .option('--workspace <name>', 'start goals on this workspace')
    .helpOption('-h, --help');
  addModelFlags(command).action(async (flags: ModelFlags & { C?: string; workspace?: string }) => {
    const checkout = checkoutAt(flags.C);
    const { serveOverStdio } = await import('@pawl/mcp');
    await serveOverStdio({
      version,
      connect,
      lend: () => lend(flags),
      async place(client) {
        const { workspace, upstream } = await placeOf(client, checkout, flags.workspace);
        return { workspace, from: upstream };
      },
    });
  });
}
