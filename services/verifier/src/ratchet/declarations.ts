import type { TestId } from '@pawl/test-results';

export type Language = 'javascript' | 'python' | 'go' | 'rust';

/** Where a test is written. */
export interface Declaration {
  title: string;
  /** The offset just past its title. */
  at: number;
  /** The text from there to the next test. */
  body: string;
}

const HEADERS: Record<Language, RegExp> = {
  javascript:
    /\b(?:test|it|specify)(?:\.\w+){0,3}\(\s*(?<quote>['"`])(?<title>(?:\\.|(?!\k<quote>)[^\\\n]){1,500})\k<quote>/g,
  python: /^[ \t]*(?:async )?def (?<title>test\w*)/gm,
  go: /^func (?<title>(?:Test|Example|Fuzz)\w*)/gm,
  rust: /#\[(?:\w+::)?test\]\s*(?:async )?fn (?<title>\w+)/g,
};

export function languageOf(path: string): Language | undefined {
  if (/\.[cm]?[jt]sx?$/.test(path)) return 'javascript';
  return ({ py: 'python', go: 'go', rs: 'rust' } as const)[path.slice(path.lastIndexOf('.') + 1)];
}

/** Found by pattern, so a test whose title is computed has none. No rule may treat that as a fault. */
export function declarationsIn(path: string, text: string): Declaration[] {
  const language = languageOf(path);
  const headers = language ? [...text.matchAll(HEADERS[language])] : [];
  return headers.map((header, index) => {
    const at = header.index + header[0].length;
    const title = (header.groups?.title ?? '').replace(/\\(.)/g, '$1');
    return { title, at, body: text.slice(at, headers[index + 1]?.index) };
  });
}

/** The title that a result's declaration has: a Go subtest's is its parent's, and pytest adds parameters to it. */
export function declaredTitle({ file, suite, title }: TestId): string {
  if (file.endsWith('.go')) return suite[0] ?? title;
  return file.endsWith('.py') ? title.replace(/\[.*/s, '') : title;
}

const ASSERTION =
  /\bassert\w*\b(?![\s'"]*(?:from|=|['"]))|\bexpect\(|\.should\b|\braises\(|\b(?:t|tb|require)\.(?:Error|Fatal|Fail|Equal|True|NoError|is|ok|equal|deepEqual)/g;
const COMMENT = /^[ \t]*(?:\/\/|#(?![[!])).*$/gm;
const IMPORT =
  /^[ \t]*(?:import\s*(?:type\s*)?(?:\w+,\s*)?[{(][^})]{0,2000}[})].*|from \S+ import \([^)]{0,2000}\)|(?:import|from|use) .*|(?:const|let|var) [^=]{1,500}= require\([^)]*\)[\w.]*;?)\s*$/gm;

export const countAssertions = (text: string): number =>
  text.replace(COMMENT, '').replace(IMPORT, '').match(ASSERTION)?.length ?? 0;

/** Text without what a formatter or a comment could change. */
export const essence = (text: string): string =>
  text
    .replace(COMMENT, '')
    .replace(/[\s;,]/g, '')
    .replace(/["`]/g, "'");

export const essenceWithoutImports = (text: string): string => essence(text.replace(IMPORT, ''));

/** Whether `after` still has every line of `before`, imports aside. */
export function onlyAddsTo(before: string, after: string): boolean {
  const kept = essence(after);
  const lines = before.replace(IMPORT, '').split('\n').map(essence);
  let from = 0;
  return lines.every((line) => {
    if (!/\w/.test(line)) return true;
    from = kept.indexOf(line, from);
    return from >= 0;
  });
}
