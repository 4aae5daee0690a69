import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/**
 * One process of a service, started again whenever it ends, as a Deployment would have it. As on a cluster, it has
 * mirrors of its own, and shares its sandboxes with the other replicas.
 */
export function superviseReplica({ program, service, name, disk, env, log }) {
  const home = join(disk, name);
  mkdirSync(home);
  symlinkSync(join(disk, 'sandboxes'), join(home, 'sandboxes'));
  const { PATH, HOME, PAWL_BWRAP } = process.env;
  let life = null;
  let retired = false;

  function start() {
    const child = spawn(process.execPath, [program, 'serve', '--service', service, '--port', '0'], {
      env: { PATH, HOME, PAWL_BWRAP, PAWL_HOME: home, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const own = { child, exited: once(child, 'exit'), doomed: false, url: undefined, lastWords: [] };
    createInterface(child.stderr).on('line', (line) => {
      if (line.includes('"msg":"started"')) own.url = JSON.parse(line).url;
      own.lastWords = [...own.lastWords.slice(-20), line];
      log(`${name} ${line}`);
    });
    own.exited.then(() => {
      if (!own.doomed) replica.crashes.push(`${name}: ${own.lastWords.join('\n')}`);
      if (!retired) start();
    });
    life = own;
  }

  const replica = {
    service,
    name,
    /** Ends that nobody asked for. */
    crashes: [],
    /** Undefined while it is starting. */
    get url() {
      return life.doomed ? undefined : life.url;
    },
    async end(signal) {
      const { child, exited } = Object.assign(life, { doomed: true });
      child.kill(signal);
      child.kill('SIGCONT');
      await exited;
    },
    async freeze(downtime) {
      const { child } = life;
      child.kill('SIGSTOP');
      await downtime();
      child.kill('SIGCONT');
    },
    async retire() {
      retired = true;
      const impatience = setTimeout(() => life.child.kill('SIGKILL'), 3000);
      await replica.end('SIGTERM');
      clearTimeout(impatience);
    },
  };
  start();
  return replica;
}
