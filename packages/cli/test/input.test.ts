import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { describe, expect, test } from 'vitest';
import { completions } from '../src/completion.ts';
import { budgetOf, dollars, seconds, wholeNumber } from '../src/flags.ts';
import { readHiddenChecks } from '../src/hidden-checks.ts';
import { readObjective } from '../src/objective.ts';
import { createProgram } from '../src/program.ts';
import { repositoryKey } from '../src/team-workspace.ts';

describe('flags', () => {
  test('a duration may have several parts', () => {
    expect(['90s', '30m', '1h30m', '1.5 hours', '2D'].map(seconds)).toEqual([90, 1800, 5400, 5400, 172_800]);
  });

  test.each(['30', '', 'soon', '-5m', '0s', '5ms', '1h30', '1h 5 bananas', '1,5h'])(
    '"%s" is not guessed at as a duration',
    (text) => {
      expect(() => seconds(text)).toThrow('with its unit');
    },
  );

  test.each(['0', '-1', '1.5', '1e3', '10k', '', '9'.repeat(20)])('"%s" is not a count', (text) => {
    expect(() => wholeNumber(1)(text)).toThrow('whole number');
  });

  test('a cost is a positive number of dollars', () => {
    expect(['5', '$0.50', '.5'].map(dollars)).toEqual([5, 0.5, 0.5]);
    for (const text of ['0', '-1', '5,00', 'Infinity', '']) expect(() => dollars(text)).toThrow('US dollars');
  });

  test('a budget holds only the limits that were given', () => {
    expect(budgetOf({})).toBeUndefined();
    expect(budgetOf({ timeout: 60, maxCost: 2 })).toEqual({ timeoutSeconds: 60, maxCostUsd: 2 });
  });
});

describe('an objective in a file', () => {
  const read = (content) => {
    const path = join(tempDir(), 'goal.md');
    writeFileSync(path, content);
    return readObjective(undefined, path);
  };

  test('may have a byte order mark, in UTF-8 or UTF-16, and Windows line ends', async () => {
    const text = '\uFEFF修复 totals\r\nand\rprices\r\n';
    for (const saved of [text, Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
      expect(await read(saved)).toBe('修复 totals\nand\nprices');
  });

  test('is refused when it is blank, too long or not UTF-8', async () => {
    await expect(read(' \n')).rejects.toThrow('Say what the goal is');
    await expect(read('x'.repeat(500_000))).rejects.toThrow('longer than');
    await expect(read(Buffer.from('caf\xe9 menu', 'latin1'))).rejects.toThrow('utf-8');
  });
});

describe('hidden checks', () => {
  function addChecks(folder, mode = 0o755) {
    mkdirSync(join(folder, 'data'), { recursive: true });
    writeFileSync(join(folder, 'data/cases.txt'), 'cases');
    writeFileSync(join(folder, 'totals.sh'), 'true');
    chmodSync(join(folder, 'totals.sh'), mode);
    return folder;
  }

  test('are read with their data', () => {
    expect(readHiddenChecks(addChecks(tempDir()), makeRepository({}).path)).toEqual([
      { path: 'data/cases.txt', executable: false, base64: btoa('cases') },
      { path: 'totals.sh', executable: true, base64: btoa('true') },
    ]);
  });

  test('are refused when none of them would run', () => {
    expect(() => readHiddenChecks(addChecks(tempDir(), 0o644), '.')).toThrow('chmod +x');
  });

  test('may be inside the repository only where git ignores them', () => {
    const { path } = makeRepository({ '.gitignore': 'ignored/\n' });
    expect(() => readHiddenChecks(addChecks(join(path, 'seen')), path)).toThrow('the actor would read it');
    expect(readHiddenChecks(addChecks(join(path, 'ignored')), path)).toHaveLength(2);
  });
});

test('every address of a repository names the same workspace', () => {
  const addresses = [
    'https://github.com/acme/shop',
    'https://user:token@GitHub.com/Acme/shop.git/',
    'git@github.com:acme/shop.git',
    'ssh://git@github.com:22/acme/shop.git',
  ];
  expect(new Set(addresses.map(repositoryKey))).toEqual(new Set(['github.com/acme/shop']));
  expect(repositoryKey('git@github.com:acme/shop-web.git')).toBe('github.com/acme/shop-web');
});

test('completion offers commands, flags, choices and goal ids', async () => {
  const program = createProgram({ version: '0' });
  const complete = (line) => completions(program, line.split(' '), async () => ['k3v9', 'k7aa', 'k$(oops)', 'm2']);

  expect(await complete('l')).toEqual(['land', 'list', 'logs', 'login', 'logout']);
  expect(await complete('run --max-c')).toEqual(['--max-calls', '--max-cost']);
  expect(await complete('run --sandbox d')).toEqual(['docker']);
  expect(await complete('logs -f k')).toEqual(['k3v9', 'k7aa']);
  expect(await complete('run --file ')).toEqual([]);
});
