import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Fault } from '@pawl/proto/fault';
import { awaitServer, stopServer, withoutModels } from '../background.ts';
import { homeFolder } from '../folders.ts';
import { findServer, logFile } from '../local-server.ts';
import type { Launch, Manager } from './manager.ts';

/** What a server reads, less the address and token of a team's. A service starts with almost no variables. */
const SETTINGS =
  /^(PATH|PAWL_(?!URL$|TOKEN$)\w+|XDG_CACHE_HOME|DBUS_SYSTEM_BUS_ADDRESS|DOCKER_\w+|OTEL_\w+|(https?|all|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+|GIT_SSL_CA\w+)$/i;

async function findManager(): Promise<Manager> {
  if (process.platform === 'linux') return (await import('./systemd.ts')).systemd();
  if (process.platform === 'darwin') return (await import('./launchd.ts')).launchd();
  throw new Fault('invalid', '`pawl service` needs systemd or launchd. Have this system run `pawl serve` at login.');
}

function launchOf(home: string): Launch {
  if (/\p{Cc}/u.test(home)) throw new Fault('invalid', 'PAWL_HOME has a control character, which no service can take.');
  const settings = Object.entries(withoutModels(process.env)).flatMap(([name, value]) =>
    value && SETTINGS.test(name) ? [[name, value]] : [],
  );
  return {
    command: [process.execPath, process.argv[1] ?? '', 'serve', '--port', '0'],
    env: { ...Object.fromEntries(settings), PAWL_HOME: home },
    home,
    log: logFile(home),
  };
}

export async function install(): Promise<string> {
  const [manager, home] = [await findManager(), homeFolder()];
  const description = manager.describe(launchOf(home));
  // Nothing is stopped or written unless the manager is there to take over.
  await manager.probe();
  if (existsSync(manager.file)) await manager.disable();
  const server = await findServer(home);
  if (server) await stopServer(server);

  mkdirSync(home, { recursive: true, mode: 0o700 });
  mkdirSync(dirname(manager.file), { recursive: true });
  // A setting may hold a password.
  rmSync(manager.file, { force: true });
  writeFileSync(manager.file, description, { mode: 0o600 });
  await manager.enable();
  await awaitServer(home);
  const installed = `Installed ${manager.file}. The server is running, and starts again whenever you log in.`;
  return [installed, manager.advice].filter(Boolean).join('\n');
}

export async function uninstall(): Promise<string> {
  const manager = await findManager();
  if (!existsSync(manager.file)) return 'The service is not installed.';
  await manager.disable();
  rmSync(manager.file);
  return 'Removed the service. Goals go on when a command next starts the server.';
}

export async function status(): Promise<{ installed: boolean; running: boolean; file: string }> {
  const manager = await findManager();
  const installed = existsSync(manager.file);
  return { installed, running: installed && (await manager.isRunning()), file: manager.file };
}
