import { Fault, messageOf } from '@pawl/proto/fault';
import { type Command, Option } from 'commander';
import type { Greeting } from '../background.ts';
import { wholeNumber } from '../flags.ts';
import { homeFolder } from '../folders.ts';
import { type Host, SERVICES, type ServiceOptions } from '../host.ts';
import { findServer } from '../local-server.ts';
import { note, print } from '../terminal/output.ts';

/** PAWL on a telephone's keypad. */
const DEFAULT_PORT = 7295;

/** Tells the command that started this server, if one did. It may have gone by now, and that is no failure. */
const greet = (greeting: Greeting) => new Promise((sent) => (process.send ? process.send(greeting, sent) : sent(null)));

export function serve(program: Command, host: Host): void {
  program
    .command('serve')
    .description('run all of the services in this process')
    .option(
      '--port <n>',
      'the port, on loopback unless --service is given; 0 picks a free one',
      wholeNumber(0, 65_535),
      DEFAULT_PORT,
    )
    .addOption(new Option('--service <name>', "run only this service, for a team's server").choices(SERVICES))
    .addOption(new Option('--tied', 'end when the command that started this server does').hideHelp())
    .action(async ({ port, service, tied }: { port: number; service?: ServiceOptions['service']; tied?: boolean }) => {
      const ending = new Promise((end) => {
        for (const event of ['SIGINT', 'SIGTERM', ...(tied ? ['disconnect'] : [])]) process.on(event, end);
        if (tied && !process.connected) end(null);
      });
      const home = homeFolder();
      if (service) {
        const stopping = new AbortController();
        ending.then(() => stopping.abort());
        await host.serveOne({ service, home, port, signal: stopping.signal });
        process.exit();
      }

      Object.assign(process.env, await (await import('../bubblewrap.ts')).provideBubblewrap());
      const server = await host.serve({ home, port }).catch(async (error) => {
        await greet({ kind: error instanceof Fault ? error.kind : 'unavailable', message: messageOf(error) });
        throw error;
      });
      note(`Pawl is listening on ${server.url}, with its data in ${home}.`);
      await greet({ ready: { url: server.url, token: server.token, pid: process.pid } });

      await ending;
      await server.close();
      process.exit();
    });
}

export function stop(program: Command): void {
  program
    .command('stop')
    .description('stop the local server; its goals go on when it next starts')
    .action(async () => {
      const server = await findServer(homeFolder());
      if (server) await (await import('../background.ts')).stopServer(server);
      print(server ? 'Stopped the local server.' : 'No local server is running.');
    });
}
