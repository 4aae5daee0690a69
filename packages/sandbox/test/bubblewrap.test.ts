import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createCgroup } from '../src/bubblewrap/cgroup.ts';
import { findInstallation } from '../src/bubblewrap/installation.ts';
import { brokenRemedy, missingRemedy } from '../src/bubblewrap/remedy.ts';
import { createRuntimes } from '../src/index.ts';
import { sandboxContract } from './contract.ts';
import {
  folderWith,
  openSandbox,
  otherServer,
  processesNamed,
  serveOnHost,
  testRuntimes,
  trustedSite,
} from './harness.ts';

const { runtimes, dataDir } = testRuntimes();
const open = async (options) => openSandbox(await runtimes.pick('bubblewrap'), options);
const onHost = (name) => execFileSync('bash', ['-c', `${processesNamed(name)}; :`], { encoding: 'utf8' });
const linger = (name) => `setsid bash -c 'exec -a ${name} bash -c "touch /tmp/up; sleep 600; :"' &
  until [[ -e /tmp/up ]]; do sleep 0.01; done`;
const fetchIn = (port) => `node -e "fetch('http://127.0.0.1:${port}').then((r) => r.text()).then(console.log)"`;
afterEach(() => vi.unstubAllEnvs());

sandboxContract(() => runtimes.pick('bubblewrap'), { site: await trustedSite() });

describe('the jail', () => {
  test("the machine's secrets, its kernel settings and Pawl's data are out of reach", async () => {
    const { sh } = await open();
    const secrets = `/etc/{shadow,gshadow,ssh,ssl/private,machine-id,npmrc} /sys /run/user "${dataDir}" "${import.meta.dirname}"`;
    expect(await sh(`ls -d ${secrets} 2>/dev/null`)).toBe('');
    expect(await sh('find /proc/sys/{kernel,vm,fs} -writable')).toBe('');
    expect(await sh('id -un; ls /proc/self/fd')).toBe('pawl\n0\n1\n2\n3');
  });

  test("a command cannot open the agent's memory or descriptors, or make a user namespace", async () => {
    const { sh } = await open();
    for (const file of ['1/mem', '$PPID/mem', '$PPID/fd/0']) expect(await sh(`: </proc/${file}`)).toContain('denied');
    if (!(await findInstallation(folderWith())).supports('--disable-userns')) return;
    expect(await sh('unshare --user true')).toContain('unshare failed');
  });

  test("the kernel's keyring and a virtual machine's sockets are closed", async () => {
    const { sh } = await open();
    const keyctl = { x64: 250, arm64: 219 }[process.arch];
    for (const call of [`syscall(${keyctl}, 0, -1, 0)`, 'socket(S, 40, 1, 0)']) {
      expect(await sh(`perl -e '${call}; print $!'`)).toBe('Function not implemented');
    }
  });

  test("the host's abstract sockets are out of reach", async () => {
    const name = randomUUID();
    const server = createServer().listen(`\0${name}`);
    onTestFinished(() => server.close());
    const { sh } = await open();
    expect(await sh(String.raw`node -e "net.connect('\0' + '${name}').on('error', (e) => console.log(e.code))"`)).toBe(
      'ECONNREFUSED',
    );
  });

  test("the sandbox's own servers and an allowed port of the host are both on loopback", async () => {
    const host = await serveOnHost();
    const command = `node -e "http.createServer((_, r) => r.end('from inside')).listen(8080)"`;
    const { sh, startServices } = await open({
      allowHosts: [`127.0.0.1:${host.port}`],
      services: [{ command, port: 8080 }],
    });
    await startServices();
    expect(await sh(`${fetchIn(8080)}; ${fetchIn(host.port)}`)).toBe('from inside\nfrom the host');
  });

  test('the way out works on a machine with no Perl', async () => {
    const { bwrap } = await findInstallation(folderWith());
    const wrapper = `#!/bin/bash\n[[ $1 == --args ]] && set -- "$1" "$2" --ro-bind /dev/null /usr/bin/perl "\${@:3}"\nexec ${bwrap} "$@"`;
    const folder = folderWith({ wrapper });
    vi.stubEnv('PAWL_BWRAP', join(folder, 'wrapper'));
    const host = await serveOnHost();
    const runtime = await createRuntimes({ dataDir: folder }).pick('auto');
    const { sh } = await openSandbox(runtime, { allowHosts: [`localhost:${host.port}`, 'localhost:80'] });
    expect(await sh(`[[ -x /usr/bin/perl ]] || ${fetchIn(host.port)}`)).toBe('from the host');
  });

  test('a service that is an image is refused, with what to do instead', async () => {
    const { startServices } = await open({ services: [{ image: 'postgres:17' }] });
    await expect(startServices()).rejects.toThrow(/postgres:17 is a container image.*command/);
  });
});

describe('ending', () => {
  test('an abort leaves no process', async () => {
    const [name, controller] = [randomUUID(), new AbortController()];
    const { run } = await open({ signal: controller.signal });
    await run(linger(name));
    expect(onHost(name)).not.toBe('');
    controller.abort();
    await expect.poll(() => onHost(name)).toBe('');
  });

  function serverRunning(goalId, command) {
    onTestFinished(() => runtimes.remove(goalId));
    const inherited = [...Array(40).fill('ignore'), openSync(import.meta.filename, 'r')];
    return otherServer({ options: { dataDir }, name: 'bubblewrap', goalId, command }, inherited);
  }

  test('nothing survives a server that is killed', async () => {
    const name = randomUUID();
    const { server } = await serverRunning(name, linger(name));
    expect(onHost(name)).not.toBe('');
    server.kill('SIGKILL');
    await expect.poll(() => onHost(name)).toBe('');
  });

  test("taking over a goal ends another server's sandbox", async () => {
    const name = randomUUID();
    await serverRunning(name, linger(name));
    await open({ goalId: name });
    expect(onHost(name)).toBe('');
  });

  test('a file that the server inherited open stays outside', async () => {
    expect((await serverRunning(randomUUID(), 'echo $(ls /proc/self/fd)')).output.trim()).toBe('0 1 2 3');
  });

  test('links left by a command lead neither the next sandbox nor the removal outside', async () => {
    const home = folderWith({ '.npmrc': 'registry=https://npm.example.com/', 'notes/a': 'mine' });
    const toolchain = { HOME: home };
    const { goalId, run } = await open({ toolchain });
    await run(`ln -sf ${home}/notes/a ~/.npmrc; mkdir d; ln -s ${home}/notes d/link; chmod 0 d ~`);
    expect(await (await open({ goalId, toolchain })).sh('cat ~/.npmrc')).toContain('npm.example.com');

    await runtimes.remove(goalId);
    expect(readFileSync(join(home, 'notes/a'), 'utf8')).toBe('mine');
    expect(statSync(join(home, 'notes/a')).mode & 0o700).toBe(0o700);
    expect(existsSync(join(dataDir, 'sandboxes', goalId))).toBe(false);
  });

  test("a closed verifier's files go without waiting for its goal", async () => {
    const { goalId, close } = await open({ role: 'verifier' });
    await close();
    await expect.poll(() => readdirSync(join(dataDir, 'sandboxes', goalId))).toEqual([]);
  });

  test.each(['', '..', 'a/../..'])('%j is never taken for a folder', async (goalId) => {
    await expect(runtimes.remove(goalId)).rejects.toMatchObject({ kind: 'invalid' });
  });
});

describe('limits', () => {
  test.each([
    ['memory', { memoryMiB: 64 }, 'node -e "const b = Buffer.alloc(200e6, 1); setTimeout(() => b, 20000)"'],
    ['processes', { processes: 32 }, 'for i in {1..50}; do sleep 20 & done; wait'],
    ['disk', { diskMiB: 16 }, 'head -c 4G /dev/zero >>big'],
  ])('a command past the limit on %s is stopped, and work goes on', async (limit, resources, command) => {
    const [{ run, sh }, neighbour] = [await open({ resources }), await open()];
    const meanwhile = neighbour.sh('sleep 0.5; echo unharmed').catch(String);
    // The second time shows that a stop leaves the limit in force.
    for (const _ of [1, 2]) {
      expect(await run(command)).toMatchObject({ stoppedBy: limit });
      expect(await sh('sleep 0.5; echo usable')).toBe('usable');
    }
    expect(await meanwhile).toBe('unharmed');
  });

  test('a background process past a limit is stopped between calls', async () => {
    const name = randomUUID();
    const { run, sh } = await open({ resources: { memoryMiB: 64 } });
    await run(`${linger(name)}; (sleep 0.3; node -e "const b = Buffer.alloc(200e6, 1); setTimeout(() => b, 20000)") &`);
    await expect.poll(() => onHost(name)).toBe('');
    expect(await sh('echo usable')).toBe('usable');
  });

  test("a cgroup is given the limits, and each of the kernel's events is reported once", () => {
    const folder = folderWith({ 'cpu.max': '', 'memory.events': 'max 5\noom_kill 1\n' });
    const cgroup = createCgroup(folder, { cpus: 1.5, memoryMiB: 64, processes: 32 });
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    expect(['memory.max', 'pids.max', 'cpu.max'].map(read)).toEqual(['67108864', '32', '150000 100000']);
    expect(cgroup.enforced()).toBeNull();
    writeFileSync(join(folder, 'memory.events'), 'max 9\noom_kill 2\n');
    expect([cgroup.enforced(), cgroup.enforced()]).toEqual(['memory', null]);
  });
});

describe('a machine with no working sandbox', () => {
  test('a bubblewrap that fails is refused with its own words, and tried again once mended', async () => {
    const folder = folderWith({ bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1' });
    const fresh = createRuntimes({ dataDir: folder });
    vi.stubEnv('PAWL_BWRAP', join(folder, 'bwrap'));
    await expect(fresh.pick('bubblewrap')).rejects.toMatchObject({
      kind: 'unavailable',
      message: expect.stringContaining('uid map'),
    });
    vi.unstubAllEnvs();
    expect((await fresh.pick('auto')).name).toBe('bubblewrap');
    expect(await fresh.goals()).toEqual([]);
  });

  test('a missing bubblewrap is named', async () => {
    vi.stubEnv('PAWL_BWRAP', '').stubEnv('PATH', folderWith());
    await expect(createRuntimes({ dataDir }).pick('bubblewrap')).rejects.toThrow('bubblewrap is not installed');
  });

  const machine = (facts, sysctls = {}) => ({
    platform: 'linux',
    distributions: [],
    sysctl: (name) => sysctls[name],
    ...facts,
  });

  test.each([
    [{ distributions: ['linuxmint', 'ubuntu'] }, 'sudo apt-get install bubblewrap'],
    [{ distributions: ['fedora'], isRoot: true }, '  dnf install bubblewrap'],
    [{ platform: 'darwin' }, 'needs Linux'],
  ])('on %j the remedy has "%s"', (facts, remedy) => expect(missingRemedy(machine(facts))).toContain(remedy));

  test.each([
    [{ 'kernel.apparmor_restrict_unprivileged_userns': '1' }, 'profile pawl-bwrap "/opt/bwrap" flags=(unconfined)'],
    [{ 'user.max_user_namespaces': '0' }, 'echo user.max_user_namespaces=15000 | sudo tee'],
  ])('under %j the remedy has "%s"', (sysctls, remedy) => {
    expect(brokenRemedy(machine({}, sysctls), '/opt/bwrap', 'denied')).toContain(remedy);
  });
});
