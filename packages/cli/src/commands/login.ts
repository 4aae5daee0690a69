import { createClient } from '@pawl/client';
import { Fault } from '@pawl/proto/fault';
import type { Command } from 'commander';
import { showInBrowser } from '../browser.ts';
import { connect } from '../connect.ts';
import { forgetLogin, readLogin, saveLogin, serverAddress } from '../saved-login.ts';
import { print } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';

export function login(program: Command): void {
  program
    .command('login')
    .description("sign in to a team's server, and send later commands there")
    .argument('[url]', 'its address; default: PAWL_URL, or the last one')
    .option('--with-token', 'read a token from standard input, or ask for one, and use no browser')
    .action(async (address: string | undefined, { withToken }: { withToken?: boolean }) => {
      const given = address ?? (process.env.PAWL_URL?.trim() || readLogin()?.url);
      if (!given) throw new Fault('invalid', 'Name the server, as in: pawl login https://pawl.example.com');
      const url = serverAddress(given, 'The URL');
      const token = await (await import('../login.ts')).obtainToken(url, withToken);
      const { user, role } = await createClient({ url, token }).me();
      saveLogin({ url, token });
      print(inert(`Signed in to ${url} as ${user} (${role}). Commands go there until you run \`pawl logout\`.`));
    });
}

export function logout(program: Command): void {
  program
    .command('logout')
    .description('forget the saved token, and go back to the local server')
    .action(() => {
      forgetLogin();
      print('Signed out.');
    });
}

export function open(program: Command): void {
  program
    .command('open')
    .description('open the web app in a browser, signed in')
    .argument('[id]', 'a goal to show')
    .action(async (id?: string) => {
      const client = await connect();
      const path = id === undefined ? '/' : `/goals/${(await client.goal(id)).id}`;
      await showInBrowser((await client.loginLink(path)).url);
    });
}
