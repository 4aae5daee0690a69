import type { Goal, Status } from '@pawl/proto';
import { type Command, Option } from 'commander';
import { connect } from '../connect.ts';
import { type JsonFlag, wholeNumber } from '../flags.ts';
import { note, print, printJson } from '../terminal/output.ts';

const STATUSES: Status[] = ['queued', 'running', 'paused', 'blocked', 'needs_review', 'completed', 'cancelled'];
const PAGE = 1000;

export function list(program: Command): void {
  program
    .command('list')
    .description('list goals, newest first')
    .option('--workspace <name>', 'only those of this workspace')
    .addOption(new Option('--status <status>', 'only those with this status').choices(STATUSES))
    .option('--limit <n>', 'list at most this many', wholeNumber(1), 50)
    .option('--json', 'print one JSON array, and nothing else')
    .action(async ({ json, limit, ...filter }: JsonFlag & { workspace?: string; status?: Status; limit: number }) => {
      const client = await connect();
      const goals: Goal[] = [];
      let cursor: string | undefined;
      do {
        const page = await client.goals({ ...filter, cursor, limit: Math.min(PAGE, limit - goals.length) });
        goals.push(...page.items);
        cursor = page.next ?? undefined;
      } while (cursor && goals.length < limit);

      if (json) printJson(goals);
      else if (goals.length === 0) note('No goals found. Start one with: pawl run "make the failing tests pass"');
      else
        print(
          (await import('../terminal/goal-view.ts')).goalTable(goals, Date.now(), process.stdout.columns || undefined),
        );
      if (cursor) note(`These are the newest ${limit}. Raise --limit to see more.`);
    });
}
