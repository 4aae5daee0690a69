import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Condition, type Criterion, Fault, LIMITS, messageOf } from '@pawl/proto';
import { nameOf, type TestResult } from '@pawl/test-results';
import type { CommitRecord } from '../record.ts';
import type { Site } from '../site.ts';
import { matcher } from '../test-patterns.ts';
import { atMost, clip, ending, succeeded, withMessage } from '../wording.ts';
import { checkApp } from './app.ts';
import { checkNumber, type Measured, measureKey } from './measure.ts';

export interface Outcome {
  met: boolean;
  evidence: string;
}

type Kind<Name> = Extract<Condition, { kind: Name }>;
type Checkable = Exclude<Condition, { kind: 'judge' | 'human' }>;
export type MachineCriterion = Criterion & { condition: Checkable };

export const isForMachine = (criterion: Criterion): criterion is MachineCriterion =>
  criterion.condition.kind !== 'judge' && criterion.condition.kind !== 'human';

export const revisionOf = ({ id, revision }: Criterion): string => `${id}@${revision}`;

export function describe(condition: Checkable): string {
  if ('command' in condition) return condition.command;
  return condition.description ?? ('path' in condition ? condition.path : condition.patterns.join(', '));
}

export async function checkCondition(
  site: Site,
  condition: Checkable,
  known: { tests: TestResult[]; measures: CommitRecord['measures'] },
): Promise<Outcome & Partial<Measured>> {
  switch (condition.kind) {
    case 'command': {
      const run = await site.run(condition.command);
      return { met: succeeded(run), evidence: `\`${condition.command}\` ${ending(run)}` };
    }
    case 'tests':
      return checkTests(condition, known.tests);
    case 'file':
    case 'json':
      return checkContents(site, condition);
    case 'number':
      return checkNumber(site, condition, known.measures[measureKey(condition)] ?? null);
    case 'app':
      return checkApp(site, condition);
  }
}

function checkTests({ patterns }: Kind<'tests'>, tests: TestResult[]): Outcome {
  const named = tests.filter(matcher(patterns));
  const passing = named.filter((test) => test.status === 'passed');
  const problems = [
    ...named.filter((test) => test.status === 'failed').map((test) => `Failing: ${withMessage(test)}`),
    ...patterns
      .filter((pattern) => !named.filter(matcher([pattern])).some((test) => test.status !== 'skipped'))
      .map((pattern) => `No test that matches "${pattern}" was seen to run.`),
  ];
  const lines = problems.length > 0 ? problems : passing.map((test) => `Passed: ${nameOf(test)}`);
  return { met: problems.length === 0, evidence: clip(atMost(10, lines).join('\n'), 3000) };
}

/** Reads the commit and not the sandbox: a file that a test run leaves behind is not delivered. */
async function checkContents({ bench, files }: Site, condition: Kind<'file' | 'json'>): Promise<Outcome> {
  const path = posix.normalize(condition.path).replace(/^\/workspace\/|\/$/g, '');
  const exists = files.has(path) || files.paths.some((each) => each.startsWith(`${path}/`));
  const absent = condition.kind === 'file' && condition.absent === true;
  if (!exists) return { met: absent, evidence: `${path} does not exist.` };
  if (condition.kind === 'file' && condition.contains === undefined)
    return { met: !absent, evidence: `${path} exists.` };

  try {
    const bytes = files.has(path) ? await bench.mirror.read(files.commit, path, LIMITS.fileBytes) : null;
    if (!bytes) return { met: false, evidence: `${path} is not a regular file.` };
    const text = new TextDecoder().decode(bytes);
    if (condition.kind === 'json') return checkJson(condition, JSON.parse(text));
    const [whole = '', part = ''] = [text, condition.contains].map((each) => each?.replaceAll('\r\n', '\n'));
    const found = whole.includes(part);
    return {
      met: found !== absent,
      evidence: `${path} ${found ? 'contains' : 'does not contain'} "${clip(part, 500)}".`,
    };
  } catch (error) {
    if (!(error instanceof SyntaxError || (error instanceof Fault && error.kind === 'invalid'))) throw error;
    return { met: false, evidence: clip(`${path} could not be read: ${messageOf(error)}`, 1000) };
  }
}

function checkJson({ path, pointer, equals }: Kind<'json'>, document: unknown): Outcome {
  let value = document;
  for (const token of pointer === '' ? [] : pointer.replace(/^\//, '').split('/')) {
    const key = token.replaceAll('~1', '/').replaceAll('~0', '~');
    const isMember = typeof value === 'object' && value !== null && Object.keys(value).includes(key);
    if (!isMember) return { met: false, evidence: `${path} has nothing at "${pointer}".` };
    value = Reflect.get(Object(value), key);
  }
  const met = isDeepStrictEqual(value, equals);
  const [found, wanted] = [value, equals].map((each) => clip(String(JSON.stringify(each)), 500));
  return { met, evidence: `${path} has ${found} at "${pointer}"${met ? '' : `, and must have ${wanted}`}.` };
}
