import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempDir } from '../repository.ts';

const TMPFS_MAGIC = 0x01021994;

/** A small tmpfs for the replicas' files. Without the right to mount one it is a plain folder, and has no `fill`. */
export function mountDisk(mebibytes) {
  const path = tempDir();
  mkdirSync(join(path, 'sandboxes'));
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${mebibytes}m,mode=700`, 'pawl-faults', path]).status !== 0)
    return { path };
  onTestFinished(() => void execFileSync('umount', ['--lazy', path]));
  mkdirSync(join(path, 'sandboxes'));

  const ballast = join(path, 'ballast');
  return {
    path,
    async fill(downtime) {
      const { type, bavail, bsize } = statfsSync(path);
      if (type !== TMPFS_MAGIC) throw new Error(`${path} is not the test's own disk.`);
      // Another writer may take a block first, so the last few are taken one by one.
      spawnSync('fallocate', ['--length', String(bavail * bsize - 2 ** 20), ballast]);
      spawnSync('dd', ['if=/dev/zero', `of=${ballast}`, 'bs=4k', 'count=1024', 'oflag=append', 'conv=notrunc']);
      await downtime();
      rmSync(ballast);
    },
  };
}
