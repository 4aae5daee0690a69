import { expect, test } from 'vitest';
import { syntaxWarning } from '../src/index.ts';

const warning = (path, before, after) =>
  syntaxWarning(path, Buffer.from(after), async () => (before === null ? null : Buffer.from(before)));

test.each([
  ['a.ts', 'const a = 1;\nconst b: number = f(2);\nexport {};\n', 'f(2)', 'f(2'],
  ['a.jsx', 'const a = 1;\nconst b = <p>{a}</p>;\n', '{a}', '{a +}'],
  ['a.py', 'a = 1\ndef f(x):\n    return x\n', '(x):', '(x)'],
  ['a.go', 'package a\nfunc f() { g(1) }\n', 'g(1)', 'g(1 2)'],
  ['a.rs', 'fn f() {\n    let x = 1;\n}\n', '= 1', '= '],
  ['A.java', 'class A {\n  int x = 1;\n}\n', '1;', '1'],
  ['a.json', '{\n  "a": [1]\n}\n', '[1]', '[1,]'],
])('breaking %s names the line, whether the file is new or not', async (path, text, sound, broken) => {
  const after = text.replace(sound, broken);
  const expected = `It now has a syntax error, at or near line 2: ${after.split('\n')[1].trim()}`;

  expect(await warning(path, text, after)).toBe(expected);
  expect(await warning(path, null, after)).toBe(expected);
  expect(await warning(path, after, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toBeUndefined();
  expect(await warning(path, null, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toBeUndefined();
});

test('a file that did not parse before, or is in no known language, gets no warning', async () => {
  expect(await warning('a.js', 'let (', 'let ((')).toBeUndefined();
  expect(await warning('a.txt', '', 'let (')).toBeUndefined();
  expect(await warning('a.json', null, '')).toBeUndefined();
});

test('comments are an error in JSON only where its readers refuse them', async () => {
  const commented = '{ // why\n  "a": 1,\n}';

  expect(await warning('tsconfig.json', '{}', commented)).toBeUndefined();
  expect(await warning('.vscode/settings.json', '{}', commented)).toBeUndefined();
  expect(await warning('package.json', '{}', commented)).toMatch(/line 1/);
});
