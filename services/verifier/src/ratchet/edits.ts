import type { Change } from '@pawl/git';
import type { Files } from '@pawl/project';
import type { TestResult } from '@pawl/test-results';
import { declarationsIn, languageOf } from './declarations.ts';
import { type Harness, rewindPart } from './harness.ts';

const TEST_FOLDER =
  /(^|\/)(tests?|testdata|test[-_]?(utils?|helpers?|support)|__(tests|mocks|snapshots|fixtures)__)\/|^((packages|apps)\/[^/]+\/)?(specs?|fixtures|e2e)\//i;
const TEST_FILE =
  /\.(test|spec)\.\w+$|_(test|spec)\.(go|rb|exs)$|\btests?[-_]?(data|cases|utils?|helpers?|setup|fixtures?)\.\w+$|\b(conftest\.py|setupTests\.\w+|tests\.rs)$|\.(snap|snapshot|golden|ambr|bats)$/;
/** Source has such names too: `run-tests.ts`, `ab_test.py`. */
const TEST_NAME = /(^|[/_-])tests?\.\w+$|(^|\/)test[-_][^/]*$|[a-z]Tests?\.\w+$/;
const EXPECTED_DATA = /(expected|golden|fixture|snapshot)[^.]*\.(json|jsonl|ya?ml|txt|[ct]sv|xml|html|out|png)$/i;
const HELPER_NAME = /(helper|assert|expect|matcher|testing|support)[^/]*$/i;
const ASSERTS =
  /['"](node:)?(assert(\/strict)?|chai|vitest|@jest\/globals)['"]|^[ \t]*(import|from) (pytest|unittest)\b|^[ \t]+assert /m;
export const RUST_TESTS = /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{.*?(?:\n\}|(?!.))/gms;

const isSurelyTest = (path: string) => TEST_FOLDER.test(path) || TEST_FILE.test(path) || EXPECTED_DATA.test(path);
export const looksLikeTest = (path: string): boolean => isSurelyTest(path) || TEST_NAME.test(path);

export interface Edit extends Change {
  /**
   * - `test`: a file that holds tests.
   * - `support`: their helpers and data.
   * - `harness`: how they are run.
   */
  role: 'test' | 'support' | 'harness' | 'source';
  before: string;
  after: string;
  /** For a file that is source too: its new text, with the part that has the role as it was. */
  rewound?: string;
}

export interface Difference {
  changes: Change[];
  before: Files;
  after: Files;
  harness: Harness;
  /** The results of both commits, which show what files hold tests. */
  results: TestResult[];
}

/** Says what each changed file is to the tests. */
export async function classify({ changes, harness, results, ...files }: Difference): Promise<Edit[]> {
  const reported = new Set(results.map((test) => test.file));

  function roleOf(path: string, before: string, after: string): Pick<Edit, 'role' | 'rewound'> {
    const text = before || after;
    const inSource = path.endsWith('.rs') || text.includes('import.meta.vitest');
    const declares = () => !inSource && declarationsIn(path, text).length > 0;
    if (reported.has(path) && (looksLikeTest(path) || declares())) return { role: 'test' };

    const rewound = after ? harness.rewind(path, before, after) : undefined;
    if (rewound !== undefined) return { role: 'harness', rewound };
    if (harness.has(path)) return { role: harness.named.includes(path) && declares() ? 'test' : 'harness' };
    const isNamedSo = TEST_NAME.test(path) && (!languageOf(path) || declares() || ASSERTS.test(text));
    if (isSurelyTest(path) || isNamedSo || isHelper(path, before)) return { role: 'support' };

    const inline = path.endsWith('.rs') && before && after ? rewindPart(RUST_TESTS, before, after) : undefined;
    return inline === undefined ? { role: 'source' } : { role: 'support', rewound: inline };
  }

  const edits: Edit[] = [];
  for (const change of changes) {
    const { path } = change;
    const readable =
      languageOf(path) || reported.has(path) || harness.has(path) || /\.(json|toml|cfg|ini|mod|sh)$/.test(path);
    const [before = '', after = ''] = readable
      ? await Promise.all([files.before.text(path), files.after.text(path)])
      : [];
    edits.push({ ...change, before, after, ...roleOf(path, before, after) });
  }
  return edits;
}

/** An assertion helper that is kept among the source. */
const isHelper = (path: string, text: string) =>
  path.endsWith('.go') ? /\btesting\.TB?\b/.test(text) : HELPER_NAME.test(path) && ASSERTS.test(text);

export const touchesTests = (edit: Edit): boolean => edit.role !== 'source';
export const touchesCode = (edit: Edit): boolean => edit.role === 'source' || edit.rewound !== undefined;

export function addedLines({ before, after }: Edit): string[] {
  const old = new Set(before.split('\n').map((line) => line.trim()));
  return after.split('\n').filter((line) => !old.has(line.trim()));
}
