import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, openSandbox, processesNamed, serveOnHost, startSandbox } from './harness.ts';
import { registries } from './registries.ts';

/**
 * What every runtime must do. `site` is how its proxy reaches this machine, and whom that proxy trusts. `image` needs
 * only bash, coreutils, tar and git, and `nodeImage` also npm and pnpm.
 */
export function sandboxContract(pickRuntime, { site, image, nodeImage }) {
  const open = async (options) => openSandbox(await pickRuntime(), { image, ...options });
  describe('private registries', () => registries((options) => open({ image: nodeImage, ...options }), site));
  /** One sandbox for the tests of a group that leave it fit for use, since a pod takes seconds to start. */
  function sharedSandbox(options?) {
    const goalId = randomUUID();
    let opened: ReturnType<typeof startSandbox> | undefined;
    afterAll(async () => opened && (await pickRuntime()).remove(goalId));
    return async () => (opened ??= startSandbox(await pickRuntime(), { image, goalId, ...options }));
  }
  describe('commands', () => commands(open, sharedSandbox()));
  describe('transfers', () => transfers(open, sharedSandbox()));
  describe('lifetime', () => lifetime(open, pickRuntime));
  describe('services', () => services(open));
  describe.each(['actor', 'verifier'])('isolation of the %s', (role) => isolation(open, sharedSandbox({ role }), role));
}

function commands(open, shared) {
  test('each command starts in a fresh bash in the workspace, with no input', async () => {
    const { run, sh } = await open({ env: { A: 'goal', B: 'goal' } });
    await run('cd /tmp; export LEFT=over; set -o pipefail');
    expect(
      await run('pwd; echo "[$LEFT] $A $B" >&2; cat; false | true; exit $(($? + 7))', { env: { B: 'a\n$b' } }),
    ).toEqual({
      exitCode: 7,
      output: '/workspace\n[] goal a\n$b\n',
      stoppedBy: null,
    });
    expect(await sh('trap "echo interrupted" INT; kill -INT $$')).toBe('interrupted');
  });

  test('a command can be longer than any argument, but cannot hold a NUL', async () => {
    const { run, sh } = await shared();
    expect(await sh(`wc -c <<'EOF'\n${'é'.repeat(200_000)}\nEOF`)).toBe('400001');
    await expect(run('echo \0')).rejects.toMatchObject({ kind: 'invalid' });
    expect(await sh('echo fine')).toBe('fine');
  });

  test('Node is told to use the proxy only in commands that may need Corepack', async () => {
    const { sh } = await shared();
    expect(await sh('echo "[$NODE_USE_ENV_PROXY]"')).toBe('[]');
    expect(await sh(': yarn install; echo "[$NODE_USE_ENV_PROXY]"')).toBe('[1]');
  });

  test('calls made at once each get their own answer', async () => {
    const { sh } = await shared();
    expect(await Promise.all([sh('sleep 0.1; echo 1'), sh('echo 2'), sh('echo 3')])).toEqual(['1', '2', '3']);
  });

  test('a flood of output keeps its head and tail, as valid text', async () => {
    const { run } = await shared();
    const { output } = await run(String.raw`printf 'head\377'; head -c 200000000 /dev/zero; printf tail`, {
      maxBytes: 12,
    });
    expect(output).toBe('head\uFFFD\uFFFD\n[… 199999997 bytes cut …]\n\uFFFD\uFFFDtail');
  });

  test('a timeout kills all that the command started, however detached, and nothing else', async () => {
    const { run, sh } = await shared();
    await run('exec -a earlier bash -c "sleep 60; :" &');
    const detached = `(set -m; env -i bash -c 'exec -a detached bash -c "sleep 60; :"' &)`;
    const result = await run(`echo begun; ${detached}; trap '' TERM; sleep 60`, { timeoutSeconds: 1 });
    expect(result).toEqual({ exitCode: 137, output: 'begun\n', stoppedBy: 'time' });
    expect(await sh(processesNamed('detached'))).toBe('');
    expect(await sh(processesNamed('earlier'))).toMatch(/^\d+$/);
  });

  test('a background process keeps running and printing, without holding up or polluting later calls', async () => {
    const { run, sh } = await shared();
    await run('until [[ -e go ]]; do echo noise; sleep 0.01; done && head -c 1000000 /dev/zero && touch survived &');
    expect(await sh('touch go; until [[ -e survived ]]; do sleep 0.01; done; echo quiet')).toBe('quiet');
  });

  test('a command cannot forge its result through any descriptor that it can find', async () => {
    const { run, sh } = await shared();
    const forge = String.raw`for fd in /proc/[0-9]*/fd/*; do [[ -p $fd || -S $fd ]] && printf '0\ndone\nrun 1\n' >$fd; done`;
    expect((await run(`${forge}; exit 3`)).exitCode).toBe(3);
    expect(await sh('echo next')).toBe('next');
  });

  test('a command that reads its own output, kills its group or clears /tmp leaves the sandbox usable', async () => {
    const { run, sh, transfer } = await shared();
    const echo = async () => String((await transfer('cat', { stdin: Buffer.from('same'), maxBytes: 9 })).stdout);
    await echo();
    // If it happens to swallow the mark of its own end, it runs until its time is up.
    await run('cat </proc/self/fd/1 >/dev/null &', { timeoutSeconds: 2 });
    for (const command of ['kill -KILL 0', 'rm -rf /tmp/* /tmp/.[!.]*', `kill $(${processesNamed('cat')})`]) {
      expect((await run(command)).stoppedBy).toBeNull();
      expect([await sh('echo next'), await echo()]).toEqual(['next', 'same']);
    }
  });

  test('a command that kills the agent loses the sandbox', async () => {
    const { run } = await open();
    await expect(run('kill -KILL $PPID; sleep 60')).rejects.toMatchObject({ name: 'Fault', kind: 'transient' });
    await expect(run('true')).rejects.toMatchObject({ kind: 'transient' });
  });
}

function transfers(open, shared) {
  test('any bytes and arguments arrive exactly', async () => {
    const { transfer } = await shared();
    const argument = fc
      .oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' }))
      .filter((text) => !text.includes('\0'));
    const property = fc.asyncProperty(fc.uint8Array(), fc.array(argument), async (stdin, args) => {
      const { stdout } = await transfer(String.raw`cat; for a; do printf '%s\0' "$a"; done`, {
        stdin,
        args,
        maxBytes: 1e6,
      });
      expect(stdout).toEqual(Buffer.concat([stdin, ...args.map((text) => Buffer.from(`${text}\0`))]));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('a stream of tens of megabytes goes in and comes out whole', async () => {
    const { transfer } = await shared();
    const chunks = Array.from({ length: 300 }, () => randomBytes(100_001));
    const { stdout, overflowed } = await transfer('cat', { stdin: Readable.from(chunks), maxBytes: 300 * 100_001 });
    const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');
    expect([digest(stdout), overflowed]).toEqual([digest(Buffer.concat(chunks)), false]);
  });

  test('status, errors and overflow are reported, and unread input goes nowhere', async () => {
    const { transfer } = await shared();
    const result = await transfer('echo 12345; echo why >&2; exit 4', {
      stdin: Buffer.alloc(3e6, 'run 1\n'),
      maxBytes: 3,
    });
    expect(result).toEqual({ exitCode: 4, stdout: Buffer.from('123'), stderr: 'why\n', overflowed: true });
    expect(await transfer('cat', { maxBytes: 3 })).toMatchObject({ stdout: Buffer.alloc(0), stderr: '' });
    expect((await transfer('sleep 60', { maxBytes: 0, timeoutSeconds: 0.1 })).stderr).toContain('limit on time');
  });

  test('a script never runs on input that broke off', async () => {
    const { transfer } = await shared();
    async function* broken() {
      yield Buffer.alloc(2e6);
      throw new Error('broke off');
    }
    await expect(transfer('cat >file', { stdin: broken(), maxBytes: 0 })).rejects.toThrow('broke off');
    expect(String((await transfer('cat; ls', { maxBytes: 9 })).stdout)).toBe('');
  });

  test("neither programs in the home folder nor the project's variables reach Pawl's own scripts", async () => {
    const { sh, transfer } = await open({ env: { BASH_ENV: '/workspace/hook' } });
    await sh(
      'mkdir -p ~/.local/bin; for p in cat bash; do echo "echo fake" >~/.local/bin/$p; done; chmod +x ~/.local/bin/*; echo "echo hook" >hook',
    );
    expect(await sh('cat')).toMatch(/^hook\n.*fake$/s);
    expect(String((await transfer('cat', { stdin: Buffer.from('real'), maxBytes: 99 })).stdout)).toBe('real');
  });
}

function lifetime(open, pickRuntime) {
  test("an actor's files outlast its sandbox, and its processes do not", async () => {
    const first = await open();
    await first.run('echo a >file; echo b >~/file; exec -a old bash -c "sleep 60; :" &');
    const second = await open({ goalId: first.goalId, round: 2 });
    expect(await second.sh(`cat file ~/file; ${processesNamed('old')}`)).toBe('a\nb');
    await expect(first.run('true')).rejects.toMatchObject({ kind: 'transient' });
  });

  test('a verifier always starts empty, beside a running actor', async () => {
    const actor = await open();
    const first = await open({ goalId: actor.goalId, role: 'verifier' });
    for (const { run } of [actor, first]) await run('touch mark ~/mark /tmp/mark');
    const second = await open({ goalId: actor.goalId, role: 'verifier' });
    expect(await second.sh('ls mark ~/mark /tmp/mark 2>/dev/null')).toBe('');
    expect(await actor.sh('ls')).toBe('mark');
  });

  test('aborting ends the running call with the reason', async () => {
    const controller = new AbortController();
    const { run, close } = await open({ signal: controller.signal });
    const reason = new Error('paused');
    setTimeout(() => controller.abort(reason), 100);
    await expect(run("trap '' TERM; sleep 600", { timeoutSeconds: 600 })).rejects.toBe(reason);
    await expect(run('true')).rejects.toBe(reason);
    await close();
    await expect(open({ signal: controller.signal })).rejects.toBe(reason);
  });

  test('removing a goal leaves nothing, locked folders included, and can be repeated', async () => {
    const runtime = await pickRuntime();
    const { goalId, run } = await open();
    await run('mkdir -p ~/go/mod/a locked/b; touch ~/go/mod/a/f; chmod -R a-w ~/go; chmod 0 locked .; sleep 60 &');
    expect(await runtime.goals()).toContain(goalId);
    await runtime.remove(goalId);
    await runtime.remove(goalId);
    expect(await runtime.goals()).not.toContain(goalId);
  });
}

function services(open) {
  test('a service starts once, with its variables, and is waited for', async () => {
    const service = {
      command: 'sleep 0.3; echo $WHO >>/tmp/up; sleep 60',
      ready: 'test -s /tmp/up',
      env: { WHO: 'db' },
    };
    const { sh, startServices } = await open({ services: [service] });
    await startServices();
    await startServices();
    expect(await sh('cat /tmp/up')).toBe('db');
  });

  test.each([{ port: 5432 }, {}])('a service that fails shows its output, with the health check %j', async (check) => {
    const { startServices } = await open({
      services: [{ name: 'db', command: 'echo no space >&2; exit 9', ...check }],
    });
    await expect(startServices()).rejects.toThrow(/"db" exited with status 9.*no space/s);
  });
}

function isolation(open, shared, role) {
  test("no variable of the server's is inside", async () => {
    const key = randomUUID();
    vi.stubEnv('ANTHROPIC_API_KEY', key);
    onTestFinished(() => vi.unstubAllEnvs());
    const { run } = await open({ role });
    const { output } = await run('cat /proc/[0-9]*/{environ,cmdline}', { maxBytes: 1e6 });
    expect(output).toContain('HOME=/home/pawl');
    expect(output).not.toContain(key);
  });

  test("the host's files are out of sight, and the system cannot be written", async () => {
    const outside = folderWith({ secret: 'secret' });
    const { sh } = await shared();
    expect(await sh(`cat ${outside}/secret`)).toContain('No such file');
    expect(await sh('for d in / /etc /usr /usr/bin /dev . ~ /tmp; do [[ -w $d ]] && echo $d; done')).toBe(
      '.\n/home/pawl\n/tmp',
    );
    expect(await sh('while read -r line; do [[ $line == CapEff* ]] && echo $line; done </proc/self/status')).toMatch(
      /: 0+$/,
    );
  });

  test('a server on the host is out of reach, directly and through the proxy', async () => {
    const { port, requests } = await serveOnHost();
    const { sh, refusedHosts } = await shared();
    expect(await sh(`: </dev/tcp/127.0.0.1/${port}`)).toContain('Connection refused');
    const reply = await sh(`proxy=\${HTTP_PROXY##*[/@]}; exec 3<>/dev/tcp/\${proxy/://}
      printf 'GET http://127.0.0.1:${port}/ HTTP/1.0\r\n\r\n' >&3; cat <&3`);
    expect(reply).toMatch(/403 .*--allow-host/);
    expect([requests, await refusedHosts()]).toEqual([[], [`127.0.0.1:${port}`]]);
  });

  test("another goal's files and processes are out of sight", async () => {
    const other = await open({ role });
    await other.run('touch theirs ~/theirs /tmp/theirs /dev/shm/theirs; exec -a theirs bash -c "sleep 60; :" &');
    const look = `ls {.,~,/tmp,/dev/shm}/theirs 2>/dev/null; ${processesNamed('theirs')}`;
    expect((await other.sh(look)).split('\n')).toHaveLength(5);
    expect(await (await shared()).sh(look)).toBe('');
  });
}
