/** A real Gitea on loopback, for as long as the test runs. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { tempDir } from '../repository.ts';
import { until } from './server.ts';
import { freePort } from './team.ts';

const NOBODY = 65_534;
export const PASSWORD = 'a-password-for-tests';

const settings = (port) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = MEMORY
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[oauth2]
ENABLED = false
[log]
LEVEL = Fatal
`;

/** Its one user is the admin `bot`. */
export async function startGitea() {
  const [home, port] = [tempDir(), await freePort()];
  const config = join(home, 'app.ini');
  writeFileSync(config, settings(port));
  // Gitea refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) for (const path of [home, config]) chownSync(path, NOBODY, NOBODY);
  const options = { ...user, cwd: home, env: { PATH: process.env.PATH, HOME: home, GITEA_WORK_DIR: home } };

  const server = spawn('gitea', ['--config', config, 'web'], { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(server, 'exit');
  onTestFinished(async () => void (server.kill('SIGKILL') && (await exited)));
  const url = `http://127.0.0.1:${port}`;
  await until(() =>
    fetch(`${url}/api/healthz`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  const create = `admin user create --admin --username bot --email bot@example.com --password ${PASSWORD} --access-token`;
  const { stdout } = await promisify(execFile)('gitea', ['--config', config, ...create.split(' ')], options);
  const [token] = /[0-9a-f]{40}/.exec(stdout);

  /** Calls the API as this user. */
  const as =
    (name) =>
    async (method, path, body = undefined) => {
      const headers = { authorization: `token ${token}`, sudo: name, 'content-type': 'application/json' };
      const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
      return text && JSON.parse(text);
    };
  return { url, token, as };
}
