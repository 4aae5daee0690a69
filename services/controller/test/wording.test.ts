import { expect, test } from 'vitest';
import { describeChange } from '../src/actor/collect.ts';
import { readBrief } from '../src/prepare.ts';

test.for([
  ['Fix the sum\n\nIt subtracted.', 'Fix the sum', 'It subtracted.'],
  ['## **Fix the sum**\r\nIt subtracted.', 'Fix the sum', 'It subtracted.'],
  ['Commit message: `Fix the sum`', 'Fix the sum', ''],
  ['Done.', 'Green tests: update a.js', ''],
  ['', 'Green tests: update a.js', ''],
])('the last words %j give a commit its subject and body', ([summary, subject, body]) => {
  expect(describeChange(summary, 'Green tests', ['a.js'])).toEqual({ subject, body });
});

test('a first line that is too long for a subject is kept whole in the body', () => {
  const summary = 'I changed the function so that it adds its two arguments, where before it subtracted them.';
  const { subject, body } = describeChange(summary, 'Green tests', ['a.js']);
  expect(subject.length).toBeLessThanOrEqual(72);
  expect(body).toBe(summary);
});

test.for([
  ['Title: "Fix add"', 'Fix add', []],
  [
    '{"title": "Fix add", "criteria": [{"kind": "wish"}, {"kind": "file", "path": "a"}]}',
    'Fix add',
    [{ kind: 'file', path: 'a' }],
  ],
  ['{"title": "Fix add", "criteria": [', '', []],
  ['{"title": 7, "criteria": "none"}', '', []],
])('the brief %j is read for what it holds', ([reply, title, drafted]) => {
  expect(readBrief(reply)).toEqual({ title, drafted, repairsChecks: false });
});
