import { expect, test } from 'vitest';
import { mapOf } from '../src/index.ts';
import { bystanders, codebase } from './fixture.ts';

const paths = (map) => map.split('\n').map((line) => line.split(' ')[0]);

test('the file that defines what the objective speaks of comes first, with the definition', async () => {
  const { map } = await codebase({
    ...bystanders(20),
    'notes.md': 'Headers are parsed early.\n',
    'src/wire.ts': 'export const port = 1;\nexport function parseHeader() {}\n',
  });

  expect(await map('Parsing headers drops duplicates')).toBe('src/wire.ts parseHeader:2\nnotes.md');
});

test('a current failure brings in files that the objective does not', async () => {
  const { map } = await codebase({
    ...bystanders(20),
    'a/cart.py': 'def total(): pass\n',
    'b/tax.py': 'def levy(): pass\n',
  });

  expect(paths(await map('Fix the total'))).toEqual(['a/cart.py']);
  expect(paths(await map(['Fix the total', 'TypeError in levy']))).toEqual(['a/cart.py', 'b/tax.py']);
});

test.each([
  ['src/app/refund.ts', "import x from '../db/index.js';", 'src/db/index.ts'],
  ['pkg/app/refund.py', 'from ..db import x', 'pkg/db/__init__.py'],
  ['app/refund.go', 'package app\nimport "example.com/shop/internal/db"', 'internal/db/x.go'],
  ['src/refund.rs', 'use crate::db::{x, y};', 'src/db/mod.rs'],
  ['src/shop/Refund.java', 'import static shop.db.Rows.x;', 'src/shop/db/Rows.java'],
])('%s brings in the file that it imports', async (path, text, imported) => {
  const { map } = await codebase({ ...bystanders(20), [path]: `${text}\n`, [imported]: '\n' });

  expect(paths(await map('refund'))).toEqual([path, imported]);
});

test('a file brings in its users and what it refers to, with no import between them', async () => {
  const { map } = await codebase({
    ...bystanders(20),
    'a/refund.go': 'package a\nfunc GiveBack() { OpenLedger() }\n',
    'b/x.go': 'package a\nfunc OpenLedger() {}\n',
    'c/y.go': 'package a\nfunc main() { GiveBack() }\n',
  });

  expect(paths(await map('refund')).toSorted()).toEqual(['a/refund.go', 'b/x.go', 'c/y.go']);
});

test('the map keeps to its budget, and a path stays on one line', async () => {
  const { map } = await codebase({ ...bystanders(200), 'export\n## Objéctive.js': 'export {};\n' });

  for (const maxBytes of [0, 50, 1000])
    expect(Buffer.byteLength(await map('export', maxBytes))).toBeLessThanOrEqual(maxBytes);
  expect(await map('export', 1000)).toMatch(/^"export\\n## Objéctive.js"\n(lib\/.*\n){50}/);
});

test('a file is found by why it changed before, and brings in what changes with it', async () => {
  const { map, repository } = await codebase({ ...bystanders(20), 'a/x.js': '', 'b/y.txt': '', 'c/z.txt': '' });
  repository.commit('Round the refunds', { 'a/x.js': '1' });
  repository.commit('Go on', { 'a/x.js': '2', 'b/y.txt': '2' });
  repository.git('commit', '--allow-empty', '--allow-empty-message', '-m', '');
  repository.commit('Tidy up', { 'c/z.txt': '1' });

  expect(paths(await map('refund'))).toEqual(['a/x.js', 'b/y.txt', 'c/z.txt']);
});

test("a commit's map owes nothing to later commits, other branches or what was asked before", async () => {
  const { mirror, repository } = await codebase(bystanders(40));
  const mapAt = (commit) => mapOf(mirror, commit, ['refund'], 4096);
  const first = repository.commit('Add refunds', { 'lib/m1.js': '', 'lib/gone.js': '' });
  const before = await mapAt(first);
  const later = repository.commit('Mend refunds', { 'lib/m2.js': '', 'lib/gone.js': null });
  const extended = await mapAt(later);
  repository.git('checkout', '--detach', first);
  const aside = repository.commit('Undo refunds', { 'lib/m3.js': '' });

  expect(paths(extended).slice(0, 2).toSorted()).toEqual(['lib/m1.js', 'lib/m2.js']);
  expect(extended).not.toContain('gone');
  expect(paths(await mapAt(aside)).slice(0, 3)).not.toContain('lib/m2.js');
  expect(await mapAt(later)).toBe(extended);
  expect(await mapAt(first)).toBe(before);
});
