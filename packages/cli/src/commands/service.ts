import type { Command } from 'commander';
import { type JsonFlag, jsonOption } from '../flags.ts';
import { print, printJson } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';

const load = () => import('../service/install.ts');

export function service(program: Command): void {
  const group = program.command('service').description('bring the local server and its goals back after a reboot');

  group
    .command('install')
    .description('run the local server under systemd or launchd, with the present settings')
    .action(async () => print(inert(await (await load()).install())));

  group
    .command('uninstall')
    .description('stop the service, and remove it; goals are kept')
    .action(async () => print(await (await load()).uninstall()));

  group
    .command('status')
    .description('say whether the service is installed and running')
    .addOption(jsonOption())
    .action(async ({ json }: JsonFlag) => {
      const found = await (await load()).status();
      if (json) printJson(found);
      else if (found.installed) print(inert(`Installed in ${found.file}, and ${found.running ? '' : 'not '}running.`));
      else print('The service is not installed. `pawl service install` does that.');
    });
}
