import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveGit } from '@pawl/test/git-server';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bindGit } from '../src/git.ts';
import { createMirrors } from '../src/index.ts';

const DAY_MS = 86_400_000;

test('a mirror in daily use is replaced, one that is not is deleted, and a job of a week keeps its own', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const dir = tempDir();
  writeFileSync(join(dir, 'notes.txt'), '');
  const mirrors = createMirrors(dir);
  const repository = makeRepository({ 'a.txt': 'a' });
  const { location } = await serveGit(repository, 'token');
  const open = () => mirrors.open({ location, credential: { kind: 'https', username: 'bot', token: 'token' } });
  const head = repository.git('rev-parse', 'HEAD');

  const used = [];
  for (let day = 0; day < 70; day++) {
    const mirror = await open();
    if (!used.includes(mirror)) await mirror.fetch(head);
    used.push(mirror);
    await mirrors.collect();
    expect(readdirSync(dir).length).toBeLessThanOrEqual(3);
    if (day >= 7 && used[day - 7] !== mirror) expect(await used[day - 7].has(head)).toBe(true);
    vi.setSystemTime(Date.now() + DAY_MS);
  }
  expect(new Set(used).size).toBeGreaterThanOrEqual(3);

  vi.setSystemTime(Date.now() + 37 * DAY_MS);
  await mirrors.collect();
  expect(readdirSync(dir)).toEqual(['notes.txt']);
});

test('many packs become few, and objects with no ref survive', async () => {
  const dir = tempDir();
  const mirrors = createMirrors(dir);
  const repository = makeRepository({ 'a.txt': 'a' });
  const mirror = await mirrors.open({ location: repository.path });
  const head = repository.git('rev-parse', 'HEAD');
  const round = await mirror.commit({ tree: await mirror.treeOf(head), parents: [head], message: 'A round' });
  const path = join(dir, readdirSync(dir)[0]);
  const git = bindGit(() => ({ env: { GIT_DIR: path }, config: [['fastimport.unpackLimit', '0']] }));
  const blobs = Array.from({ length: 60 }, (_, n) => `blob\ndata <<END\n${n}\nEND\ncheckpoint\n`);
  await git.bytes(['fast-import', '--quiet'], { input: blobs.join('') });
  const packs = () => readdirSync(join(path, 'objects/pack')).filter((file) => file.endsWith('.pack')).length;
  const objects = () => git.text(['cat-file', '--batch-all-objects', '--batch-check']);
  const before = await objects();
  expect(packs()).toBe(60);

  await mirrors.collect();

  expect([packs(), await objects(), await mirror.has(round)]).toEqual([1, before, true]);
});
