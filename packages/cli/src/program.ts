import { Command } from 'commander';
import { completion } from './commands/completion.ts';
import { cancel, land, pause, resume } from './commands/control.ts';
import { demo } from './commands/demo.ts';
import { diff } from './commands/diff.ts';
import { doctor } from './commands/doctor.ts';
import { init } from './commands/init.ts';
import { list } from './commands/list.ts';
import { login, logout, open } from './commands/login.ts';
import { logs } from './commands/logs.ts';
import { mcp } from './commands/mcp.ts';
import { accept, recheck, reject, report, restore } from './commands/review.ts';
import { fix, run } from './commands/run.ts';
import { schedule } from './commands/schedule.ts';
import { serve, stop } from './commands/serve.ts';
import { service } from './commands/service.ts';
import { show } from './commands/show.ts';
import { ceiling, usage } from './commands/spending.ts';
import { edit, say } from './commands/steer.ts';
import { token } from './commands/token.ts';
import { wait } from './commands/wait.ts';
import { workspace } from './commands/workspace.ts';
import type { Host } from './host.ts';
import { inert } from './terminal/text.ts';

/** Each of these is loaded on every start, so it imports whatever is heavy inside its action. */
const commands: Record<string, ((program: Command, host: Host) => void)[]> = {
  'Run a goal:': [run, fix, wait, say, edit, pause, resume, cancel],
  'Review its work:': [report, accept, reject, recheck, restore, land],
  'Look at goals:': [list, show, logs, diff, open],
  'Start goals from elsewhere:': [mcp, schedule],
  'Work in a team:': [login, logout, workspace, token, usage, ceiling],
  'Set up:': [demo, init, doctor, serve, stop, service, completion],
};

export function createProgram(host: Host): Command {
  const program = new Command('pawl')
    .description('Gives one goal to a model, and works unattended until real checks prove it met.')
    .version(host.version)
    .helpCommand(false)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(inert(message.replace(/^error:/, 'pawl:'))) });
  for (const [heading, group] of Object.entries(commands)) {
    program.commandsGroup(heading);
    for (const addTo of group) addTo(program, host);
  }
  return program;
}
