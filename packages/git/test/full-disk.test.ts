import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Outage } from '@pawl/proto';
import { mountDisk } from '@pawl/test/faults/disk';
import { tempDir } from '@pawl/test/repository';
import { expect, test } from 'vitest';
import { failure } from '../src/git.ts';
import { openStore } from '../src/store.ts';
import { remoteFault } from '../src/transport.ts';

test('a mirror that could not be written is made whole once there is room', async () => {
  const options = { path: tempDir(), format: 'sha1' };
  const create = `const { openStore } = await import(${JSON.stringify(join(import.meta.dirname, '../src/store.ts'))});
    for (let tries = 0; tries < 3; tries++) try { openStore(${JSON.stringify(options)}).path } catch ({ code }) { console.log(code) }`;
  // As on a full disk, a file can be made, and nothing can be written to it.
  const full = spawnSync('sh', ['-c', 'ulimit -f 0; exec "$0" --input-type=module -e "$1"', process.execPath, create]);

  expect(String(full.stdout)).toBe('EFBIG\n'.repeat(3));
  expect(await openStore(options).text(['config', 'core.bare'])).toBe('true');
});

test.for([
  'fatal: write error: No space left on device\nfatal: fetch-pack: invalid index-pack output',
  "fatal: sha1 file 'index.lock' write error. Out of diskspace",
  "error: cannot update ref 'refs/branches/main': couldn't write '/mirror/refs/branches/main.lock'",
  'error: unable to write file: Disk quota exceeded',
])('a request is worth making again after git says %j', (stderr) => {
  const faults = [failure('mktree', stderr), remoteFault({ location: 'origin' }, { stdout: '', stderr })];
  expect(faults).toMatchObject([{ kind: 'transient' }, { kind: 'transient' }]);
});

test('git that fails on a full disk is an outage, whatever it says', async ({ skip }) => {
  const disk = mountDisk(16);
  if (!disk.fill) skip('Only root can mount a disk to fill.');
  const store = openStore({ path: join(disk.path, 'mirror'), format: 'sha1' });
  const blob = await store.text(['hash-object', '-w', '--stdin'], { input: 'text' });
  const mark = () => store.attempt(['update-ref', 'refs/marks/one', blob]);

  await disk.fill(() => expect(mark()).rejects.toThrow(Outage));
  expect(await mark()).toMatchObject({ ok: true });
});
