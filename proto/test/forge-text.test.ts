import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { closingNothing, inertOnForge } from '../src/forge-text.ts';

const KEYWORDS = 'close Closes closed closing fix FIXES fixed fixing resolve resolves implements reopens'.split(' ');
const ISSUES = [
  '#1',
  '!1',
  'GH-1',
  'acme/shop#1',
  'JIRA-12',
  '[issue:1]',
  `https://example.com/${'a/'.repeat(200)}issues/1`,
];
const GAPS = [' ', ': ', ' issue ', ' issues ', '\n', ' '.repeat(300)];

test('no keyword is left before anything that names an issue, and the text looks the same', () => {
  const parts = [['', 'It ', '(', '_', '**'], KEYWORDS, GAPS, ISSUES].map((each) => fc.constantFrom(...each));
  const property = fc.property(fc.tuple(...parts), ([before, keyword, gap, issue]) => {
    const text = `${before}${keyword}${gap}${issue}`;
    for (const inert of [closingNothing(text), inertOnForge(text)]) {
      expect(inert).not.toContain(`${keyword}${gap}`);
      expect(inert.replaceAll('\u2060', '')).toBe(text);
    }
  });
  fc.assert(property, { seed: 7 });
});

test.for(['@ana', '(@acme/team)', '_@all_', 'Fixes:#1', '[skip ci]', '[CI SKIP]', '[no ci]', '[skip actions]'])(
  '%s does nothing on a forge',
  (text) => expect(inertOnForge(text)).toContain('\u2060'),
);

test.for(['Fix add', 'ana@example.com', 'node test/fixtures/1.js', 'git switch fix-1', 'prefix #1', 'See #1'])(
  '%s is left as it is',
  (text) => expect(inertOnForge(text)).toBe(text),
);
