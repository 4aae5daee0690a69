import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { CALCULATOR, FIXED_ADD, fixAdd, scriptModel } from './script.ts';
import { canRunTeam, startTeam, WORKERS } from './team.ts';

const SSHD = '/usr/sbin/sshd';
// As root, sshd needs the folder that its service makes.
const hasSshd = process.env.CI === 'true' || (existsSync(SSHD) && (userInfo().uid !== 0 || existsSync('/run/sshd')));

function keyPair() {
  const path = join(tempDir(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', path]);
  return path;
}

/** An sshd for each connection, which lets in only this key. Returns the port. */
async function serveSsh(hostKey, userKey) {
  const options = [`AuthorizedKeysFile=${userKey}.pub`, 'StrictModes=no', 'AuthenticationMethods=publickey'];
  const flags = ['-i', '-f', '/dev/null', '-h', hostKey, ...options.flatMap((option) => ['-o', option])];
  const server = createServer({ pauseOnConnect: true }, (socket) => {
    spawn(SSHD, flags, { stdio: [socket, socket, 'ignore'] }).once('exit', () => socket.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

test.runIf(canRunTeam && hasSshd)('a goal is merged over SSH, and only into a host whose key is known', async () => {
  const [hostKey, userKey] = [keyPair(), keyPair()];
  const port = await serveSsh(hostKey, userKey);
  const repository = makeRepository(CALCULATOR);
  repository.git('config', 'receive.denyCurrentBranch', 'updateInstead');
  const team = await startTeam({ model: await scriptModel({ actor: fixAdd }), services: WORKERS });
  const trusting = (key) => {
    writeFileSync(`${key}.known`, `[127.0.0.1]:${port} ${readFileSync(`${key}.pub`)}`);
    return ['--ssh-key', userKey, '--known-hosts', `${key}.known`];
  };
  const url = `ssh://${userInfo().username}@127.0.0.1:${port}${repository.path}`;

  await team.admin.cli(['workspace', 'add', url, '--name', 'shop', '--delivery', 'merge', ...trusting(keyPair())]);
  await expect(team.admin.start('shop')).rejects.toThrow("not in the credential's known hosts");

  await team.admin.cli(['workspace', 'edit', 'shop', ...trusting(hostKey)]);
  const { id } = await (await team.person('ana', 'operator')).start('shop');
  expect(await team.admin.wait(id)).toMatchObject({ status: 'completed' });
  expect(repository.read('src/add.js')).toBe(FIXED_ADD);
});
