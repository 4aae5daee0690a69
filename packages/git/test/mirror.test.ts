import { createHash, generateKeyPairSync } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { makeRepository } from '@pawl/test/repository';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sensitiveChanges } from '../src/index.ts';
import { startGoal } from './fixture.ts';

const contents = async (mirror, revision) => {
  const read = async ({ path }) => [path, String(await mirror.read(revision, path, 100))];
  return Object.fromEntries(await Promise.all((await mirror.list(revision)).map(read)));
};

test("a tree's listing is git's own, whichever tree was listed before it", async () => {
  const path = fc.array(fc.constantFrom('a', 'a.b', 'a-b', 'é'), { minLength: 1, maxLength: 3 });
  const tree = fc.dictionary(
    path.map((names) => names.join('/')),
    fc.constantFrom('1', '2'),
  );
  const repository = makeRepository({ first: '' });
  const { mirror } = await startGoal(repository);

  for (const files of await fc.sample(tree, { seed: 1, numRuns: 15 })) {
    repository.git('rm', '-rq', '--ignore-unmatch', '.');
    const isFolder = (name) => Object.keys(files).some((other) => other.startsWith(`${name}/`));
    const commit = repository.commit(
      'Next',
      Object.fromEntries(Object.entries(files).filter(([name]) => !isFolder(name))),
    );
    const listed = (await mirror.list(commit)).map(({ mode, oid, path }) => `${mode} blob ${oid}\t${path}\0`);
    expect(listed.join('')).toBe(repository.git('ls-tree', '-rz', commit));
  }
});

test('changes, diffs and searches are bounded, and take paths literally', async () => {
  const { mirror, start, round } = await startGoal(makeRepository({ a: 'one\n', gone: 'g\n' }));
  const commit = await round({ a: 'éééé\ntwo\n', gone: null, '*': 'two\n' });

  expect(await mirror.changes(start.commit, commit)).toEqual([
    { path: '*', status: 'added' },
    { path: 'a', status: 'modified' },
    { path: 'gone', status: 'deleted' },
  ]);
  expect((await mirror.diff(start.commit, commit, { maxBytes: 1000, paths: ['*'] })).text).not.toContain('gone');
  expect(await mirror.diff(start.commit, commit, { maxBytes: 10 })).toEqual({ text: 'diff --git', truncated: true });
  expect(await mirror.grep(commit, 'tw+o', { maxBytes: 99 })).toEqual({ text: '*:1:two\na:2:two\n', truncated: false });
  expect(await mirror.grep(commit, 'é', { maxBytes: 7 })).toEqual({ text: 'a:1:é', truncated: true });
  expect(await mirror.grep(commit, '--absent', { maxBytes: 99 })).toEqual({ text: '', truncated: false });
  await expect(mirror.grep(commit, '(', { maxBytes: 99 })).rejects.toMatchObject({ kind: 'invalid' });
});

test('only regular files within the limit are read', async () => {
  const { mirror, round } = await startGoal(makeRepository({ 'src/a': 'four' }));
  const commit = await round((tree) => symlinkSync('src/a', join(tree.path, 'link')));

  expect(String(await mirror.read(commit, './src/a', 4))).toBe('four');
  await expect(mirror.read(commit, 'src/a', 3)).rejects.toMatchObject({ kind: 'invalid' });
  for (const path of ['link', 'src', 'src/', '', '../x', '/etc/passwd', 'absent', '--full-tree']) {
    expect(await mirror.read(commit, path, 100), path).toBeNull();
  }
});

test('a revert keeps later work, can be limited to some files, and reports a conflict', async () => {
  const { mirror, round } = await startGoal(makeRepository({ a: 'a', b: 'b' }));
  const commit = await round({ a: 'A', b: 'B', 'new/n': 'n' });
  const onto = await round({ later: 'l' }, commit);
  const reverted = async (paths) => contents(mirror, (await mirror.revert({ commit, onto, paths })).tree);

  expect(await reverted()).toEqual({ a: 'a', b: 'b', later: 'l' });
  expect(await reverted(['a', 'new/'])).toEqual({ a: 'a', b: 'B', later: 'l' });
  expect(await mirror.revert({ commit, onto: await round({ a: 'AA' }, onto) })).toEqual({
    kind: 'conflict',
    paths: ['a'],
  });
});

test('a graft takes the named paths from another revision, absent ones too', async () => {
  const { mirror, start, round } = await startGoal(makeRepository({ a: 'a', b: 'b', gone: 'g' }));
  const base = await round({ a: 'A', b: 'B', gone: null, added: 'n' });

  const tree = await mirror.graft({ base, from: start.commit, paths: ['a', 'gone', 'added', 'never'] });

  expect(await contents(mirror, tree)).toEqual({ a: 'a', b: 'B', gone: 'g' });
});

test('a commit is made as the user', async () => {
  const repository = makeRepository({ a: 'a' });
  const goal = await startGoal(repository);
  await goal.land(await goal.round({ a: 'A' }));

  expect(repository.git('log', '-1', '--format=%an <%ae>')).toBe('Test <test@example.com>');
});

describe('objects from a sandbox', () => {
  const sha1 = (bytes) => createHash('sha1').update(bytes).digest();
  const object = (type, code, content, size = content.length) => {
    const header = [(code << 4) | (size & 15)];
    for (let rest = Math.floor(size / 16); rest > 0; rest = Math.floor(rest / 128)) {
      header[header.length - 1] |= 128;
      header.push(rest % 128);
    }
    const id = sha1(Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]));
    return { id, packed: Buffer.concat([Buffer.from(header), deflateSync(content)]) };
  };
  const blob = (content, size?) => object('blob', 3, Buffer.from(content), size);
  const tree = (...entries) =>
    object('tree', 2, Buffer.concat(entries.flatMap(([line, { id }]) => [Buffer.from(`${line}\0`), id])));
  const many = (mode, child) => tree(...Array.from({ length: 90 }, (_, n) => [`${mode} ${n + 10}`, child]));
  const stack = (first, ...wrappers) => {
    const objects = [first];
    for (const wrap of wrappers) objects.unshift(wrap(objects[0]));
    return objects;
  };
  const named = (line) => (child) => tree([line, child]);
  const folders = Array(4).fill((child) => many('40000', child));
  const pack = (objects) => {
    const body = Buffer.concat([
      Buffer.from([...Buffer.from('PACK'), 0, 0, 0, 2, 0, 0, 0, objects.length]),
      ...objects.map(({ packed }) => packed),
    ]);
    return Buffer.concat([body, sha1(body)]);
  };
  const admit = async (objects) => {
    const { mirror, start } = await startGoal(makeRepository({ a: 'a' }));
    return mirror.admit({ pack: pack(objects), tree: objects[0].id.toString('hex'), base: start.commit });
  };

  test('are taken in when sound', async () => {
    expect(await admit(stack(blob('x'), named('100644 x')))).toMatchObject({ kind: 'changed' });
  });

  test.each([
    ['name a .GIT folder', () => stack(blob('x'), named('100644 config'), named('40000 .GIT')), /hasDotgit/],
    ['climb out of the tree', () => stack(blob('x'), named('100644 x'), named('40000 ..')), /hasDotdot/],
    ['hide a slash in a name', () => stack(blob('x'), named('100644 ../x')), /fullPathname/],
    ['make .gitmodules a link', () => stack(blob('x'), named('120000 .gitmodules')), /gitmodules/],
    ['add a submodule', () => [tree(['160000 sub', blob('x')])], /submodule/],
    ['refer to what is missing', () => [tree(['100644 x', blob('x')])], /refused/],
    ['include a commit', () => [object('commit', 1, Buffer.from('x'))], /damaged/],
    ['include a delta', () => [object('blob', 7, Buffer.from('x'))], /damaged/],
    ['understate their size', () => [blob(Buffer.alloc(2 ** 24), 10)], /damaged/],
    ['are huge', () => [blob('x', 2 ** 40)], /expand past/],
    [
      'repeat one blob endlessly',
      () => stack(blob(Buffer.alloc(2 ** 23)), (child) => many('100644', child)),
      /too large/,
    ],
    ['repeat one folder endlessly', () => stack(tree(), ...folders), /too many files/],
  ])('are refused when they %s', async (_, objects, reason) => {
    expect(await admit(objects())).toEqual({ kind: 'refused', reason: expect.stringMatching(reason) });
  });

  test('are refused when any byte of their bundle is changed', async () => {
    const { mirror, start, round } = await startGoal(makeRepository({ a: 'a' }));
    const bundle = await mirror.bundle(await round({ a: 'A' }), start.commit);
    const position = fc.integer({ min: bundle.indexOf('PACK') + 12, max: bundle.length - 1 });

    await fc.assert(
      fc.asyncProperty(position, fc.integer({ min: 1, max: 255 }), async (at, flip) => {
        await expect(mirror.unbundle(bundle.with(at, bundle[at] ^ flip))).rejects.toMatchObject({ kind: 'invalid' });
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('sensitive changes', () => {
  const newKey = () => generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const key = newKey();
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const findings = async (before, change) => {
    const { mirror, start, round } = await startGoal(makeRepository(before));
    const found = await sensitiveChanges(mirror, start.commit, await round(change));
    return Object.fromEntries(found.map(({ path, reason }) => [path, reason]));
  };

  test('are credentials, CI workflows and pawl.yaml', async () => {
    const found = await findings(
      { '.gitlab-ci.yml': '', 'app.js': '', 'rotated.pem': newKey(), '.gitattributes': '* binary' },
      {
        'api/.env.production': 'A=1',
        'rotated.pem': newKey(),
        '.npmrc': `//registry.example.com/:_authToken=${'a1B2'.repeat(6)}`,
        'deploy.pem': key.replaceAll('\n', '\r\n'),
        'account.json': JSON.stringify({ private_key: key }),
        'app.js': `\0 token = '${token}'`,
        '.env.example': `TOKEN=${token}`,
        '.github/workflows/ci.yml': '',
        '.gitlab-ci.yml': null,
        'pawl.yaml': '',
      },
    );

    expect(found).toEqual({
      'api/.env.production': 'adds a file that usually holds credentials',
      'deploy.pem': 'adds a private key',
      'rotated.pem': 'adds a private key',
      '.npmrc': "adds a registry's token",
      'account.json': 'adds a private key',
      'app.js': 'adds a GitHub token',
      '.env.example': 'adds a GitHub token',
      '.github/workflows/ci.yml': 'changes a CI workflow',
      '.gitlab-ci.yml': 'changes a CI workflow',
      'pawl.yaml': "changes Pawl's own settings",
    });
  });

  test('are not templates, placeholders, mentions, or secrets that were there already', async () => {
    const found = await findings(
      { 'old.pem': key, 'a.js': `t = '${token}'`, '.env': 'A=1' },
      {
        '.env': null,
        '.env.example': `TOKEN=ghp_${'x'.repeat(36)}`,
        '.env.local.sample': 'AWS=AKIAIOSFODNN7EXAMPLE',
        'id_rsa.pub': 'ssh-rsa AAAA',
        'parse.js': "line === '-----BEGIN PRIVATE KEY-----' && process.env.npm_config_cache",
        'old.pem': null,
        'moved.pem': key,
        'a.js': `const t = '${token}';`,
        'docs/pawl.yaml': '',
      },
    );

    expect(found).toEqual({});
  });
});
