import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replaceIn } from '../src/actor/tools/edit.ts';

const bytes = (text) => Buffer.from(text, 'latin1');

test('every byte outside the edit is unchanged, whatever the file holds', async () => {
  const around = fc
    .array(fc.constantFrom('\r\n', '\n', '\r', '\t', ' ', 'x', '\xe9', '\xef\xbb\xbf', '\xc3\xa9', '$&', '\0'))
    .map((parts) => parts.join(''));
  const property = fc.property(around, around, (before, after) => {
    const edited = replaceIn(bytes(`${before}OLD${after}`), { oldText: 'OLD', newText: "$'new$&" });
    expect(edited).toEqual(bytes(`${before}$'new$&${after}`));
  });
  await fc.assert(property, { seed: 1 });
});

test('lines match across either kind of line break, and new lines end as their neighbours do', () => {
  const change = { oldText: 'b\nc', newText: 'B\nx\nC' };
  expect(replaceIn(bytes('a\nb\r\nc\r\nd'), change)).toEqual(bytes('a\nB\r\nx\r\nC\r\nd'));
  expect(replaceIn(bytes('a\r\nb\nc'), change)).toEqual(bytes('a\r\nB\nx\nC'));
});

test('a Latin-1 file stays Latin-1', () => {
  expect(replaceIn(bytes('caf\xe9 noir'), { oldText: 'café', newText: 'thé' })).toEqual(bytes('th\xe9 noir'));
  expect(replaceIn(bytes('caf\xe9'), { oldText: 'café', newText: '茶' })).toContain('not UTF-8');
});

test('text that is missing or ambiguous changes nothing, unless all are asked for', () => {
  expect(replaceIn(bytes('a a'), { oldText: 'b', newText: 'c' })).toContain('not found');
  expect(replaceIn(bytes('a a'), { oldText: 'a', newText: 'c' })).toContain('2 times');
  expect(replaceIn(bytes('a\r\na'), { oldText: 'a', newText: 'c', all: true })).toEqual(bytes('c\r\nc'));
});

test.for([
  ['a\nb\nc\nd', 'a\nB\nc\nd', 'a\r\nB\nc\r\nd\n'],
  ['a\nb\nc\nd', 'a\nc\nd', 'a\r\nc\r\nd\n'],
  ['a\nb\nc\nd', 'a\nb\nx\nc\nd', 'a\r\nb\nx\r\nc\r\nd\n'],
  ['a\nb\nc\nd', 'a\nb\nc', 'a\r\nb\nc\n'],
])('where line breaks are mixed, replacing %j by %j leaves the other lines their own', ([oldText, newText, edited]) => {
  expect(replaceIn(Buffer.from('a\r\nb\nc\r\nd\n'), { oldText, newText }).toString()).toBe(edited);
});
