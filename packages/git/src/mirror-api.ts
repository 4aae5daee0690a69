import type { GitCredential, Start } from '@pawl/proto';

export interface Repository {
  /** A checkout's absolute path, or a remote's URL. */
  location: string;
  credential?: GitCredential;
}

export interface Change {
  path: string;
  status: 'added' | 'modified' | 'deleted';
}

export interface TreeEntry {
  path: string;
  mode: string;
  oid: string;
}

export interface LogEntry {
  message: string;
  /** The files that the commit changed. None for a commit with no parent. */
  paths: string[];
}

export interface Bounded {
  text: string;
  truncated: boolean;
}

export type Merge = { kind: 'merged'; tree: string } | { kind: 'conflict'; paths: string[] };

/** What a sandbox needs to check out some commits. */
export interface Shipment {
  tree: string;
  /** `tree` with the files of its submodules and the contents of its LFS files, where those are at hand. */
  furnished: string;
  /** The paths of the submodules that `furnished` holds. */
  submodules: string[];
  /** The commits and trees that the sandbox holds whole once it has the pack. */
  held: string[];
  /** The commits whose parents stay behind. */
  shallow: string[];
  /** Null when the sandbox lacks nothing. */
  pack: AsyncIterable<Uint8Array> | null;
}

/** A `reason` is advice to the actor. */
export type Capture = { kind: 'unchanged' } | { kind: 'changed'; tree: string } | { kind: 'refused'; reason: string };

/** A disposable bare copy of one repository, outside every sandbox. Safe for several goals to use at once. */
export interface Mirror {
  has(commit: string): Promise<boolean>;
  /** Brings in a commit that the repository has, unless it is here already. */
  fetch(commit: string): Promise<void>;
  /** The objects that `commit` adds to `base`, as a git bundle. */
  bundle(commit: string, base: string): Promise<Buffer>;
  /** Takes in a bundle, checking every object. */
  unbundle(bundle: Uint8Array): Promise<void>;

  /** Commits a tree, as the user where the repository names one and as Pawl where not. */
  commit(options: { tree: string; parents: string[]; message: string }): Promise<string>;
  treeOf(commit: string): Promise<string>;
  isAncestor(ancestor: string, commit: string): Promise<boolean>;
  /** The newest commits that `tip` has and `since` lacks, merges aside, newest first. */
  log(tip: string, options: { count: number; since?: string }): Promise<LogEntry[]>;
  merge(ours: string, theirs: string): Promise<Merge>;
  /** Undoes on `onto` what `commit` changed, in all its files or only in `paths`, keeping later work. */
  revert(options: { commit: string; onto: string; paths?: string[] }): Promise<Merge>;
  /** The tree of `base`, with `paths` as they are in `from`, which may mean absent. Either may be a commit or a tree. */
  graft(options: { base: string; from: string; paths: string[] }): Promise<string>;

  // Each revision below may be a commit or a tree.
  /** With `matching`, an extended regular expression, only files that gain or lose such a line. */
  changes(from: string, to: string, options?: { matching?: string }): Promise<Change[]>;
  diff(from: string, to: string, options: { maxBytes: number; paths?: string[] }): Promise<Bounded>;
  list(revision: string): Promise<readonly TreeEntry[]>;
  /** Null when there is no such regular file. Rejects with an `invalid` fault when it is larger than `maxBytes`. */
  read(revision: string, path: string, maxBytes: number): Promise<Buffer | null>;
  /** Many blobs by id, a batch at a time. Leaves out those that are missing, or larger than `maxBytes`. */
  blobs(oids: string[], maxBytes: number): AsyncIterable<Map<string, Buffer>>;
  grep(revision: string, pattern: string, options: { maxBytes: number; path?: string }): Promise<Bounded>;

  /** `commit` and `others` with their recent history, less what a sandbox says that it holds. */
  ship(options: { commit: string; others: string[]; held: string[] }): Promise<Shipment>;
  /** Takes in a tree that a sandbox made from the commit `base`, trusting nothing about it. */
  admit(options: { pack: Buffer; tree: string; base: string }): Promise<Capture>;
  /** The submodules and LFS files of `commit` that `ship` cannot provide, each as a sentence. */
  missingParts(commit: string): Promise<string[]>;

  /**
   * Decides where a goal starts: `from`, else the checkout as it stands, else the remote's default branch.
   * The commit is in the mirror afterwards.
   */
  start(options: { goalBranch: string; from?: string }): Promise<Start>;
  /** Takes back what `start` made, for a goal that was refused after all. */
  abandon(goalBranch: string, start: Start): Promise<void>;
  /** Safe to repeat after a crash at any point: it finishes what it began, and lands nothing twice. */
  land(request: LandRequest): Promise<Landing>;
}

export interface Mirrors {
  open(repository: Repository): Promise<Mirror>;
  /** Deletes the mirrors that have been replaced or have gone unused, and compacts the rest. */
  collect(): Promise<void>;
}

export interface LandRequest {
  commit: string;
  goalBranch: string;
  start: Start;
  /** The last commit that reached the user's branch or working tree. At first, the start. */
  delivered: string;
  /** False to go no further than the goal's branch. */
  deliver: boolean;
}

export type Landing =
  /** `where` is a branch's name, or "the working tree". */
  | { kind: 'landed'; where: string }
  /** On the goal's branch only. `obstacle` says what is in the way, and how to clear it. */
  | { kind: 'waiting'; obstacle: string }
  /** The target branch has commits that `commit` lacks. Nothing was changed, and `tip` is now in the mirror. */
  | { kind: 'moved'; tip: string };
