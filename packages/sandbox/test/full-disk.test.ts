import { Outage } from '@pawl/proto';
import { expect, onTestFinished, test } from 'vitest';
import { mountDisk } from '../../../test/faults/disk.ts';
import { createRuntimes } from '../src/index.ts';
import { openSandbox } from './harness.ts';

test('a check or a transfer that fails on a full disk gives no result, and the actor can still make room', async ({
  skip,
}) => {
  const disk = mountDisk(16);
  if (!disk.fill) skip('Only root can mount a disk to fill.');
  const runtimes = createRuntimes({ dataDir: disk.path });
  onTestFinished(() => runtimes.close());
  const runtime = await runtimes.pick('bubblewrap');
  const [verifier, actor] = await Promise.all(['verifier', 'actor'].map((role) => openSandbox(runtime, { role })));
  await actor.sh('echo old > old');

  await disk.fill(async () => {
    await expect(verifier.run('{ echo result > file; } 2>/dev/null')).rejects.toThrow(Outage);
    await expect(actor.transfer('echo tree > index', { maxBytes: 0 })).rejects.toThrow(Outage);
    expect(await actor.sh('echo new > new')).toContain('No space left');
    expect(await actor.run('rm old')).toMatchObject({ exitCode: 0 });
  });
  expect(await verifier.run('false')).toMatchObject({ exitCode: 1 });
});
