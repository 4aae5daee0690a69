/** The manual, against the real commands and files. */
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../src/program.ts';

const root = join(import.meta.dirname, '../../..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const pages = globSync(['*.md', 'docs/**/*.md'], { cwd: root });

const BLOCK = /^```.*?^```/gms;
const proseOf = (page) => read(page).replace(BLOCK, '');
const spansOf = (page) => [...proseOf(page).matchAll(/`([^`]+)`/g)].map(([, span]) => span);
const codeOf = (page) => [...spansOf(page), ...(read(page).match(BLOCK) ?? []).flatMap((block) => block.split('\n'))];
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    path: path ? join(dirname(page), path) : page,
    anchor,
  }));
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const program = createProgram({ version: '0' });
const below = (command) => command.commands.flatMap((each) => [each, ...below(each)]);
const flagsOf = (command) => ['--help', ...command.options.flatMap(({ short, long }) => [short, long].filter(Boolean))];

/** What is wrong with the words that follow `pawl`. */
function mistakesIn(words, command = program) {
  const [first = '', ...rest] = words;
  if (command.commands.length > 0 && /^[a-z]/.test(first)) {
    const named = command.commands.find((each) => each.name() === first);
    return named ? mistakesIn(rest, named) : [first];
  }
  return words.filter((word) => /^--?[a-zA-Z]/.test(word) && !flagsOf(command).includes(word));
}

test('every link leads to a file, and to a heading in it', () => {
  const isBroken = ({ path, anchor }) => !existsSync(join(root, path)) || (anchor && !anchorsOf(path).includes(anchor));
  expect(
    pages.flatMap((page) =>
      linksOf(page)
        .filter(isBroken)
        .map((link) => ({ page, ...link })),
    ),
  ).toEqual([]);
});

test("the README's table leads to every page", () => {
  const listed = linksOf('README.md').map(({ path }) => path);
  expect(pages.filter((page) => dirname(page) === 'docs' && !listed.includes(page))).toEqual([]);
});

test('every command that the manual shows exists, and takes the flags that it is shown with', () => {
  const calls = pages.flatMap(codeOf).flatMap((code) => {
    const unquoted = code.replace(/"[^"]*"|'[^']*'/g, 'TEXT');
    return [...unquoted.matchAll(/(?:^|\.\/|[(|&] ?)pawl ([^#|&)`]*)/g)].map(([, words]) => words);
  });

  expect(calls.length).toBeGreaterThan(100);
  expect(calls.filter((call) => mistakesIn(call.split(/[\s[\]]+/)).length > 0)).toEqual([]);
});

test('the manual names every command and flag', () => {
  const words = new Set(pages.flatMap(codeOf).flatMap((code) => code.split(/[^\w-]+/)));
  const isNamed = ({ short, long }) => words.has(short) || words.has(long);
  const missing = below(program).flatMap((command) => [
    ...(words.has(command.name()) || command.name().startsWith('__') ? [] : [command.name()]),
    ...command.options.filter((option) => !option.hidden && !isNamed(option)).map(({ flags }) => flags),
  ]);
  expect(missing).toEqual([]);
});
