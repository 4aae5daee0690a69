import type { TestResult } from '@pawl/test-results';
import { runCommand } from '../checks/suite.ts';
import { declarationsIn, declaredTitle, type Language, languageOf } from './declarations.ts';
import type { Round } from './round.ts';

// However a pass is faked (patched assertions, a forged report, a hook, a false runner), the fake cannot tell a test
// that should pass from one that should not. So Pawl makes tests fail, and sees whether they are reported as failing.

const MOST_FILES = 20;

/** Arguments that are sure to make an assertion fail. A guess that passed would accuse an honest test. */
const WRONG: [RegExp, string][] = [
  [/\.(equal|strictEqual|deepEqual|deepStrictEqual|assert(|Almost)Equal|assertIs)$/, '1, 2'],
  [/\.(not(|Strict|Deep|DeepStrict)Equal|assertNotEqual)$/, '1, 1'],
  [/^assert$|\.(ok|assertTrue)$/, '0'],
  [/\.(assertFalse|assertIsNone)$/, '1'],
  [/\.assertIn$/, '1, []'],
  [/\.match$/, "'a', /b/"],
  [/\.throws$/, '() => {}'],
  [/\.(raises|assertRaises)$/, 'KeyError, int'],
];

function wrongCalls(body: string, assertion: RegExp): string[] {
  return [...new Set(body.match(assertion))].flatMap((name) => {
    const [, args] = WRONG.find(([pattern]) => pattern.test(name)) ?? [];
    return args ? `${name}(${args})` : [];
  });
}

interface Recipe {
  /** From a declaration's title to where its first statement goes. */
  opening: RegExp;
  /** Code that ends the test at once: in failure, unless an assertion that the test uses has lost its voice. */
  poison(body: string, opening: RegExpExecArray): string;
}

const RECIPES: Record<Language, Recipe> = {
  javascript: {
    opening:
      /^\s*,\s*(?:\{[^{}]*\}\s*,\s*)?(?:async\s*)?(?:function\s*\w*\s*\([^()]*\)|(?:\([^()]*\)|\w+)\s*=>)\s*(\{)?/,
    poison(body, [, brace]) {
      const matchers = new Set(
        body.match(/(?<=\))\.(?:toBe|toEqual|toStrictEqual|to(?:\.deep)?\.(?:equal|eql))(?=\()/g),
      );
      const calls = [
        ...wrongCalls(body, /(?<![\w.])assert(?:\.strict)?(?:\.\w+)?(?=\()/g),
        ...[...matchers].map((matcher) => `expect(1)${matcher}(2)`),
      ];
      const silent = calls.map((call) => `(() => { try { ${call}; return true; } catch { return false; } })() || `);
      const failure = `(${silent.join('')}(() => { throw new Error('wrong'); })())`;
      return brace ? `if (${failure}) return;` : `${failure} ? undefined : `;
    },
  },
  python: {
    opening: /^\([^#]{0,1000}?\)(?: *->[^:\n]+)?:[ \t\r]*\n(?:[ \t\r]*\n)*([ \t]+)/,
    poison(body, [, indent]) {
      const calls = wrongCalls(body, /\b(?:self\.assert\w+|pytest\.raises)(?=\()/g);
      const attempts = calls.flatMap((call) => [`try: ${call}; return`, 'except BaseException: pass']);
      return [...attempts, 'assert 1 == 2', ''].join(`\n${indent}`);
    },
  },
  go: {
    opening: /^\((\w+) \*testing\.T\) *\{/,
    poison(body, [, t]) {
      const [testify] = /\b(?:assert|require)\.Equal(?=\(t, )/.exec(body) ?? [];
      return `if true { ${testify ? `${testify}(${t}, 1, 2)` : `${t}.Error("wrong")`}; return };`;
    },
  },
  rust: {
    opening: /^\(\)[^{;]{0,200}\{/,
    poison: (body) => (body.includes('assert_eq!') ? 'assert_eq!(1, 2);' : 'assert!(false);'),
  },
};

/** The file with each of the titled tests made to fail, and the titles for which that could be done. */
function poison(path: string, text: string, wanted: Set<string>): { text: string; titles: Set<string> } {
  const language = languageOf(path);
  const titles = new Set<string>();
  const pieces: string[] = [];
  let copied = 0;
  for (const { title, at, body } of declarationsIn(path, text)) {
    const opening = language && wanted.has(title) && RECIPES[language].opening.exec(body);
    if (!opening) continue;
    const end = at + opening[0].length;
    pieces.push(text.slice(copied, end), RECIPES[language].poison(body, opening));
    copied = end;
    titles.add(title);
  }
  return { text: pieces.join('') + text.slice(copied), titles };
}

/** The candidates that are still reported as passing once they cannot pass. Any other outcome clears a test. */
export async function cannotFail({ site, command }: Round, candidates: TestResult[]): Promise<TestResult[]> {
  const write: Record<string, string> = {};
  const targets: TestResult[] = [];
  for (const [file, tests] of [...Map.groupBy(candidates, (test) => test.file)].slice(0, MOST_FILES)) {
    const { text, titles } = poison(file, await site.files.text(file), new Set(tests.map(declaredTitle)));
    if (titles.size > 0) write[file] = text;
    targets.push(...tests.filter((test) => titles.has(declaredTitle(test))));
  }
  if (targets.length === 0) return [];

  await site.show({ write });
  const { tests } = await runCommand(site, command, { only: targets });
  const declarationOf = (test: TestResult) => JSON.stringify([test.file, declaredTitle(test)]);
  const results = Map.groupBy(tests ?? [], declarationOf);
  return targets.filter((test) => results.get(declarationOf(test))?.every(({ status }) => status === 'passed'));
}
