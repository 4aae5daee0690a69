import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitDiff } from '../src/diff.ts';

const added = (path, lines) => `diff --git a/${path} b/${path}\n${`+a line of ${path}\n`.repeat(lines)}`;
const fit = (files, maxChars) => fitDiff({ text: files.join(''), truncated: false }, maxChars);

test('long files never cost a short one its place, and a cut is always told', () => {
  const sizes = fc.array(fc.oneof(fc.nat(20), fc.nat(5000)), { maxLength: 20 });
  const property = fc.property(sizes, (lines) => {
    const files = lines.map((count, index) => added(`file${index}.js`, count));

    const { text, truncated } = fit(files, 20_000);

    expect(text.length).toBeLessThanOrEqual(20_000);
    expect(truncated).toBe(files.join('').length > 20_000);
    for (const file of files) expect(text).toContain(file.length <= 1000 ? file : file.slice(0, 400));
  });
  fc.assert(property, { seed: 1 });
});

test('among more files than can be shown, the short ones are', () => {
  const fixtures = Array.from({ length: 60 }, (_, index) => added(`fixtures/${index}.json`, 80));
  expect(fit([...fixtures, added('src/a.ts', 3)], 40_000).text).toContain(added('src/a.ts', 3));
});

test.for(['package-lock.json', 'web/pnpm-lock.yaml', 'Cargo.lock', 'go.work.sum', 'gradle.lockfile'])(
  '%s gets only a glimpse',
  (path) => {
    const code = added('src/deadlock.json', 100);
    const { text, truncated } = fit([added(path, 500), code], 40_000);
    expect([text.endsWith(code), text.length < code.length + 700, truncated]).toEqual([true, true, true]);
  },
);
