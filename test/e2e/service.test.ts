/** No service manager runs here: `systemctl` is scripted, and the test starts what the unit says to. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { lacks } from '../tools.ts';
import { test } from './fixture.ts';
import { pathWith } from './programs.ts';
import { CALCULATOR, fixAdd, scriptModel } from './script.ts';
import { until } from './server.ts';

const AWKWARD = '50%h of "$HOME" \\n';

function machine(systemctl) {
  const { PATH, folder } = pathWith({ systemctl: `echo "$*" >> "$HERE/calls"\n${systemctl}` });
  const HOME = tempDir();
  return {
    env: { PATH, HOME, XDG_CONFIG_HOME: '', XDG_RUNTIME_DIR: tempDir() },
    unit: join(HOME, '.config/systemd/user/pawl.service'),
    calls: () => (existsSync(join(folder, 'calls')) ? readFileSync(join(folder, 'calls'), 'utf8') : ''),
  };
}

function boot(unit) {
  const text = readFileSync(unit, 'utf8').replaceAll('%%', '%');
  const words = (key) =>
    [...text.matchAll(new RegExp(`^${key}=(.*)`, 'gm'))].flatMap(([, line]) =>
      JSON.parse(`[${line.replaceAll('" "', '","')}]`),
    );
  const [program, ...args] = words('ExecStart');
  const env = Object.fromEntries(words('Environment').map((pair) => pair.split(/=(.*)/s, 2)));
  const server = spawn(program, args, { env, stdio: 'ignore' });
  const exited = once(server, 'exit');
  onTestFinished(async () => void (server.kill() && (await exited)));
}

test('with no service manager to take over, installing changes nothing', async ({ pawl }) => {
  const { env, unit } = machine('echo "Failed to connect to bus" >&2; exit 1');
  expect(await pawl.cli(['service', 'install'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Failed to connect to bus'),
  });
  expect([existsSync(unit), (await pawl.http('GET', '/readyz')).status]).toEqual([false, 200]);
});

test.skipIf(lacks('systemd-analyze'))(
  'the installed unit is valid, and its server takes goals up',
  async ({ pawl }) => {
    const { env, unit, calls } = machine('echo active');
    const model = await scriptModel({ actor: [{ hang: true }, ...fixAdd] });
    const id = await pawl.detach(makeRepository(CALCULATOR), model);
    await until(() => model.of('actor').length > 0);
    const status = async () => (await pawl.cli(['service', 'status', '--json'], { env })).goal;
    expect(await status()).toEqual({ installed: false, running: false, file: unit });

    const installing = pawl.cli(['service', 'install'], { env: { ...env, ...model.env, OTEL_SERVICE_NAME: AWKWARD } });
    await until(() => calls().includes('restart'));
    boot(unit);
    expect(await installing).toMatchObject({ code: 0 });
    expect(await pawl.wait(id)).toMatchObject({ status: 'completed' });
    expect(await status()).toMatchObject({ installed: true, running: true });

    expect(statSync(unit).mode & 0o777).toBe(0o600);
    expect(readFileSync(unit, 'utf8')).not.toContain(model.env.PAWL_API_KEY);
    const verify = (more) =>
      spawnSync('systemd-analyze', ['--user', 'verify', unit], { env: { ...env, ...more }, encoding: 'utf8' });
    expect(verify()).toMatchObject({ status: 0, stderr: expect.not.stringContaining('pawl.service') });
    expect(verify({ SYSTEMD_LOG_LEVEL: 'debug' }).stdout).toContain(`Environment: OTEL_SERVICE_NAME=${AWKWARD}\n`);

    await pawl.cli(['service', 'uninstall'], { env });
    expect(calls()).toMatch(/--user enable pawl.service\n.*--user disable --now pawl.service\n$/s);
    expect(existsSync(unit)).toBe(false);
  },
);
