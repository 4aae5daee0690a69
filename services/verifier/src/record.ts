import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Commands } from '@pawl/proto';
import type { TestId, TestResult } from '@pawl/test-results';
import type { Bench, Notes } from './bench.ts';

export interface TrackedTest extends TestResult {
  /**
   * Set once a round has edited a test that the goal started with: which test that was, and whether it was red.
   * That version goes on being run against later code. Null once a change to it has been put up for approval.
   */
  original?: (TestId & { red: boolean }) | null;
}

/** What running the test command showed. */
export interface Suite {
  /** `status`: only the command's exit status. `none`: there is no command, or it runs no tests. */
  evidence: 'tests' | 'status' | 'none';
  /** Whether the command succeeded, and reported no failure. */
  green: boolean;
  tests: TrackedTest[];
  /** What the project's code did to the tests or their runner. */
  tampering: string[];
}

export interface Measure {
  /** The value to beat when the criterion has no target. */
  first: number;
  /** The best that any landed commit reached in every one of its samples. */
  held: number;
}

/** All that a later round is compared with. */
export interface CommitRecord {
  commands: Commands;
  setUp: boolean;
  /** The digest of the install that the checks ran on, if it has one and they all ran here. */
  install?: string;
  suite: Suite;
  /** Null when no linter ran. */
  lint: { passed: boolean; findings: string[] } | null;
  /** The criteria and hidden checks that were met. */
  met: string[];
  /** By criterion. Null when its command gave no number. */
  measures: Record<string, Measure | null>;
}

const nameFor = (commit: string) => `record/${commit}`;

export async function loadNote<Note>(notes: Notes, name: string): Promise<Note | undefined> {
  const data = await notes.load(name);
  return data && JSON.parse((await promisify(gunzip)(data)).toString());
}

export async function saveNote(notes: Notes, name: string, note: unknown): Promise<void> {
  await notes.save(name, await promisify(gzip)(JSON.stringify(note)));
}

export const loadRecord = (bench: Bench, commit: string) => loadNote<CommitRecord>(bench, nameFor(commit));

export const saveRecord = (bench: Bench, commit: string, record: CommitRecord) =>
  saveNote(bench, nameFor(commit), record);
