import { type Client, createClient, type Server } from '@pawl/client';
import { Fault } from '@pawl/proto/fault';
import { homeFolder } from './folders.ts';
import { findServer, readServerFile } from './local-server.ts';
import { overLoopback } from './loopback.ts';

const SILENCE_MS = 300_000;
/** How long whoever supervises a crashed server has to restart it, before a command that follows a goal does. */
const RESTART_GRACE_MS = 3000;

/** The team's gateway, when commands go to one rather than to the local server. */
export function teamServer(): Server | undefined {
  const url = process.env.PAWL_URL?.trim();
  if (!url) return undefined;
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password || parsed.search) {
    throw new Fault('invalid', 'PAWL_URL must be a plain http or https address, such as https://pawl.example.com.');
  }
  const token = process.env.PAWL_TOKEN?.trim();
  if (!token) throw new Fault('invalid', 'PAWL_URL is set, but PAWL_TOKEN is not. Set it to a token of that server.');
  if (/[^!-~]/.test(token)) throw new Fault('invalid', 'PAWL_TOKEN holds a space or a line break. Copy it again.');
  return { url, token };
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
