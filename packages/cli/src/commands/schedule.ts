import { allPages, type Client } from '@pawl/client';
import { Fault } from '@pawl/proto/fault';
import type { Schedule } from '@pawl/proto/schedule';
import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { type JsonFlag, jsonOption } from '../flags.ts';
import { print, printJson } from '../terminal/output.ts';
import { addGoalFlags, type GoalFlags, goalOf } from './run.ts';

interface AddFlags extends GoalFlags, JsonFlag {
  cron: string;
  timeZone?: string;
}

const views = () => import('../terminal/schedule-view.ts');

const ACTIONS = [
  ['remove', 'removeSchedule', 'remove a schedule; its goals stay', 'Removed'],
  ['pause', 'pauseSchedule', 'start no goals until it is resumed', 'Paused'],
  ['resume', 'resumeSchedule', 'start goals again, from the next time on', 'Resumed'],
] as const;

export function schedule(program: Command): void {
  const group = program.command('schedule').description('start a goal at set times');

  addGoalFlags(
    group
      .command('add')
      .description('start a goal on the repository here at each time that --cron names')
      .argument('<name>', 'a name for the schedule')
      .requiredOption('--cron <expression>', 'when, such as "0 3 * * MON-FRI" or @daily')
      .option('--time-zone <name>', "such as Europe/Paris; default: this machine's")
      .addOption(jsonOption()),
  ).action(async (name: string, objective: string | undefined, flags: AddFlags) => {
    const { cron, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = flags;
    const { client, request } = await goalOf(objective, flags);
    await confirm('Added', await client.createSchedule({ ...request, name, cron, timeZone }), flags);
  });

  group
    .command('list')
    .description('list the schedules, with what came of each last time')
    .addOption(jsonOption())
    .action(async ({ json }: JsonFlag) => {
      const schedules = await allPages((await connect()).schedules);
      if (json) printJson(schedules);
      else print((await views()).scheduleTable(schedules));
    });

  for (const [verb, method, description, done] of ACTIONS) {
    group
      .command(verb)
      .description(description)
      .argument('<name>', "the schedule's name")
      .option('--workspace <name>', 'its workspace, if several have a schedule of that name')
      .addOption(jsonOption())
      .action(async (name: string, flags: JsonFlag & { workspace?: string }) => {
        const client = await connect();
        await confirm(done, await client[method]((await find(client, name, flags.workspace)).id), flags);
      });
  }
}

async function confirm(done: string, schedule: Schedule, { json }: JsonFlag): Promise<void> {
  if (json) printJson(schedule);
  else print((await views()).scheduleLine(done, done === 'Removed' ? { ...schedule, nextAt: null } : schedule));
}

async function find(client: Client, name: string, workspace?: string): Promise<Schedule> {
  const all = await allPages(client.schedules);
  const matches = all.filter((each) => each.name === name && (workspace ?? each.workspace) === each.workspace);
  const [found, other] = matches;
  if (!found) throw new Fault('not_found', `There is no schedule ${name}. \`pawl schedule list\` shows them all.`);
  if (!other) return found;
  const choice = matches.map((each) => each.workspace).join(', ');
  throw new Fault('invalid', `Several workspaces have a schedule ${name}. Add --workspace, with one of: ${choice}.`);
}
