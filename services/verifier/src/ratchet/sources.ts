import type { TestResult } from '@pawl/test-results';
import {
  countAssertions,
  type Declaration,
  declarationsIn,
  declaredTitle,
  essence,
  essenceWithoutImports,
  onlyAddsTo,
} from './declarations.ts';
import { type Edit, touchesTests } from './edits.ts';
import type { Likeness } from './pairing.ts';

/** What a round's edits say about each test, from their text alone. */
export interface Sources {
  edited(test: TestResult): boolean;
  /** Ways to know a test again once it is moved or renamed, surest first. */
  likenesses: Likeness[];
  sameBody(before: TestResult, after: TestResult): boolean;
  onlyImportsDiffer(before: TestResult, after: TestResult): boolean;
  losesLines(before: TestResult, after: TestResult): boolean;
  losesAssertions(before: TestResult, after: TestResult): boolean;
}

export function readSources(edits: Edit[]): Sources {
  const byPath = new Map(edits.map((edit) => [edit.path, edit]));
  const material = edits.filter(touchesTests);
  const total = (side: 'before' | 'after') => material.reduce((sum, edit) => sum + countAssertions(edit[side]), 0);
  // Assertions that only move, into a helper or another test, are not lost.
  const fewerAssertions = total('after') < total('before');
  const rustEdited = edits.some(({ path }) => path.endsWith('.rs'));

  const declarations = new Map<string, Map<string, Declaration[]>>();
  function bodyOf(test: TestResult, side: 'before' | 'after'): string | undefined {
    const text = byPath.get(test.file)?.[side];
    if (text === undefined || test.title === '') return text;
    const key = `${side} ${test.file}`;
    const declared = declarations.get(key) ?? Map.groupBy(declarationsIn(test.file, text), ({ title }) => title);
    declarations.set(key, declared);
    return declared
      .get(declaredTitle(test))
      ?.map(({ body }) => body)
      .join('');
  }

  const compare = (holds: (before: string, after: string) => boolean) => (before: TestResult, after: TestResult) => {
    const [was, is] = [bodyOf(before, 'before'), bodyOf(after, 'after')];
    return was !== undefined && is !== undefined && holds(was, is);
  };
  const sameBody = compare((before, after) => essence(before) === essence(after));
  const sameFile = new Map<string, boolean>();

  return {
    // Cargo names the crate's root file, and not the module that holds the test.
    edited: ({ file }) => byPath.has(file) || (file.endsWith('.rs') ? rustEdited : file === '' && material.length > 0),
    likenesses: [
      ({ suite, title }) => JSON.stringify([suite, title]),
      ({ title }) => title,
      (test, side) => essence(bodyOf(test, side) ?? '') || undefined,
      ({ file, suite }) => JSON.stringify([file, suite]),
      ({ file }) => (byPath.has(file) ? file : undefined),
    ],
    sameBody: (before, after) => (before.file === after.file && !byPath.has(before.file)) || sameBody(before, after),
    onlyImportsDiffer(before, after) {
      const key = JSON.stringify([before.file, after.file]);
      const [was = '', is = ''] = [byPath.get(before.file)?.before, byPath.get(after.file)?.after];
      const same = sameFile.get(key) ?? (was !== '' && onlyImportsOrNewTests(was, is));
      sameFile.set(key, same);
      return same;
    },
    losesLines: compare((before, after) => !onlyAddsTo(before, after)),
    losesAssertions: compare((before, after) => fewerAssertions && countAssertions(after) < countAssertions(before)),
  };
}

const onlyImportsOrNewTests = (before: string, after: string) =>
  essenceWithoutImports(after).startsWith(essenceWithoutImports(before));
