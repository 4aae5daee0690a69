import { type Client, createClient, type Server } from '@pawl/client';
import { Fault } from '@pawl/proto/fault';
import { homeFolder } from './folders.ts';
import { findServer, readServerFile } from './local-server.ts';
import { overLoopback } from './loopback.ts';
import { checkToken, readLogin, serverAddress } from './saved-login.ts';

const SILENCE_MS = 300_000;
/** How long whoever supervises a crashed server has to restart it, before a command that follows a goal does. */
const RESTART_GRACE_MS = 3000;

/** The team's gateway, when commands go to one rather than to the local server. */
export function teamServer(): Server | undefined {
  const [address, given] = [process.env.PAWL_URL?.trim(), process.env.PAWL_TOKEN?.trim()];
  if (!address) return readLogin();
  const url = serverAddress(address, 'PAWL_URL');
  if (given) return { url, token: checkToken(given, 'PAWL_TOKEN') };
  // A saved token goes only to the server that it came from.
  const login = readLogin();
  if (login?.url === url) return login;
  throw new Fault('invalid', 'PAWL_URL is set, but PAWL_TOKEN is not. Set it, or run `pawl login`.');
}

export const localClient = (server: Server): Client => createClient(server, overLoopback(SILENCE_MS));

/** The team's gateway, or else the local server, which is started if need be. */
export async function connect(): Promise<Client> {
  const team = teamServer();
  if (team) return createClient(team);
  const home = homeFolder();
  return localClient((await findServer(home)) ?? (await (await import('./background.ts')).startServer(home)));
}

/** For following a goal: it restarts a server that crashed, but never one that somebody stopped. */
export async function reconnect(outageMs: number): Promise<Client> {
  const home = homeFolder();
  if (teamServer() || (outageMs >= RESTART_GRACE_MS && readServerFile(home))) return connect();
  const server = await findServer(home);
  if (!server) throw new Fault('transient', 'The local server has stopped. Any other pawl command starts it again.');
  return localClient(server);
}
