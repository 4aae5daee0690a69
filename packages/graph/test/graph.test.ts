import { expect, test, vi } from 'vitest';
import { read } from '../src/reader.ts';
import { bystanders, codebase } from './fixture.ts';

const SOURCES = {
  'a.ts': [
    `import { b } from './b.js';\nexport interface Shape {\n  area(): number;\n}\nexport const LIMIT = 1;\nexport class Box extends mix(Base) {\n  open(\n    lid: Lid,\n  ): void {\n    const inner = () => 1;\n  }\n}\n`,
    'Shape:2 area:3 LIMIT:5 Box:6 open:7',
    ['./b.js'],
  ],
  'a.tsx': ['export const View = () => <p>hi</p>;\n', 'View:1', []],
  'a.cjs': [`const fs = require('fs');\nexports.load = function () {\n  return 1;\n};\n`, 'fs:1 load:2', ['fs']],
  'a.py': [
    'import os.path\nfrom ..db import rows\nLIMIT = 1\nclass Box(Base):\n    def open(\n        self,\n    ):\n        local = 1\n\n    async def shut(self):\n        pass\n',
    'LIMIT:3 Box:4 open:5 shut:10',
    ['os.path', '..db'],
  ],
  'a.go': [
    'package a\nimport "example.com/x/db"\ntype Box struct{}\nfunc (b Box) Open() {\n\tvar local = 1\n}\nvar Limit = 1\n',
    'Box:3 Open:4 Limit:7',
    ['example.com/x/db'],
  ],
  'a.rs': [
    'use crate::db::Rows;\npub(crate) struct Crate;\nimpl<F: Fn()> Lid<F> for Crate {\n    fn open(&self) {\n        let x = 1;\n    }\n}\n',
    'Crate:2 open:4',
    ['crate::db::Rows'],
  ],
  'A.java': [
    'import x.db.Rows;\nrecord Box(int size) {\n  void open() {\n    int local = 1;\n  }\n}\n',
    'Box:2 open:3',
    ['x.db.Rows'],
  ],
};

const outline = ({ definitions }) => definitions.map(({ name, line }) => `${name}:${line}`).join(' ');

test.each(Object.keys(SOURCES))('%s gives its definitions and imports, with or without BOM and CRLF', async (path) => {
  const [text, definitions, imports] = SOURCES[path];
  const { graph } = await codebase({ [path]: text, [`windows/${path}`]: `\uFEFF${text.replaceAll('\n', '\r\n')}` });

  const files = await graph();

  expect(files.map(outline)).toEqual([definitions, definitions]);
  expect(files.map((file) => file.imports)).toEqual([imports, imports]);
});

test('a string that looks like the end of a function hides no definition, and adds none', async () => {
  const { graph } = await codebase({
    'a.go': 'package a\nfunc First() {\n\ts := `\n}\nfunc Fake() {}\n`\n}\nfunc Last() {}\n',
  });

  expect((await graph()).map(outline)).toEqual(['First:2 Last:8']);
});

test('after a change, only the changed file is read', async () => {
  const { repository, mirror, graph } = await codebase({ ...bystanders(5), 'a.py': 'def before(): pass\n' });
  await graph();
  const blobs = vi.spyOn(mirror, 'blobs');

  repository.commit('Rename', { 'a.py': 'def after(): pass\n', 'lib/m0.js': null });
  const files = await graph();

  expect(blobs.mock.calls.map(([oids]) => oids)).toEqual([[repository.git('rev-parse', 'HEAD:a.py')]]);
  expect(files.map(outline)).toEqual(['after:1', 'v1:1', 'v2:1', 'v3:1', 'v4:1']);
});

test('huge, minified, binary and malformed files do not keep the rest from being read', async () => {
  const { graph } = await codebase({
    'huge.js': 'function huge() {}\n'.repeat(100_000),
    'minified.js': 'function tiny(){};'.repeat(10_000),
    'binary.py': Buffer.from('def binary(): pass\n\0'),
    'deep.ts': `x = ${'[\n'.repeat(50_000)}`,
    'empty.rs': '',
    'sound.go': 'package a\nfunc Sound() {}\n',
  });

  expect((await graph()).map(outline).filter(Boolean)).toEqual(['Sound:2']);
}, 120_000);

test('a request that kills the thread fails alone', async () => {
  const sound = { path: 'a.js', text: 'function sound() {}' };

  const answers = await Promise.all([read('facts', sound), read('facts', { path: 'a.js' }), read('facts', sound)]);

  expect(answers.map((facts) => facts && outline(facts))).toEqual(['sound:1', null, 'sound:1']);
});
