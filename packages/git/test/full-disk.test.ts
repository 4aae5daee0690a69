import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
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
  'error: unable to write file: Disk quota exceeded',
])('a request is worth making again after git says %j', (stderr) => {
  const faults = [failure('mktree', stderr), remoteFault({ location: 'origin' }, { stdout: '', stderr })];
  expect(faults).toMatchObject([{ kind: 'transient' }, { kind: 'transient' }]);
});
