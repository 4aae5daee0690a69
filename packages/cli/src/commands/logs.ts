import { follow, history } from '@pawl/client';
import type { GoalEvent } from '@pawl/proto';
import type { Command } from 'commander';
import { connect, reconnect } from '../connect.ts';
import { goalCommand, type JsonFlag } from '../flags.ts';
import { note, print, printJson } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';

export function logs(program: Command): void {
  goalCommand(program, 'logs', 'print every step of a goal, a line or so each')
    .option('--full', 'print every prompt, reply and output in full')
    .option('-f, --follow', 'keep printing until the goal stops')
    .action(async (prefix: string, flags: JsonFlag & { follow?: boolean; full?: boolean }) => {
      const client = await connect();
      const { id } = await client.goal(prefix);
      const batches = flags.follow ? untilStopped(id) : history(client, id);
      if (flags.json) return printJson((await Array.fromAsync(batches)).flat());

      const { logEntry } = await import('../terminal/timeline.ts');
      for await (const events of batches) {
        for (const entry of events.map((event) => logEntry(event, flags))) if (entry) print(entry);
      }
    });
}

async function* untilStopped(id: string): AsyncGenerator<GoalEvent[]> {
  for await (const progress of follow({ connect: reconnect, id })) {
    if (progress.kind === 'events') yield progress.events;
    else note(inert(progress.reason));
  }
}
