import type { Mirror, TreeEntry } from '@pawl/git';
import { Fault } from '@pawl/proto';

const TEXT_BYTES = 2 * 2 ** 20;

/** The files of one commit. */
export interface Files {
  commit: string;
  entries: readonly TreeEntry[];
  paths: string[];
  has(path: string): boolean;
  /** Empty when there is no such file, or when it is too large to be a manifest or source that a person wrote. */
  text(path: string): Promise<string>;
}

/** The mirror remembers its recent lists, and each step of a round asks for the same ones. */
const pathsIn = new WeakMap<readonly TreeEntry[], Set<string>>();

export async function filesAt(mirror: Mirror, commit: string): Promise<Files> {
  const entries = await mirror.list(commit);
  const present = pathsIn.get(entries) ?? new Set(entries.map(({ path }) => path));
  pathsIn.set(entries, present);
  const texts = new Map<string, Promise<string>>();

  async function read(path: string): Promise<string> {
    try {
      const bytes = present.has(path) ? await mirror.read(commit, path, TEXT_BYTES) : null;
      return bytes ? new TextDecoder().decode(bytes) : '';
    } catch (error) {
      if (error instanceof Fault && error.kind === 'invalid') return '';
      throw error;
    }
  }

  return {
    commit,
    entries,
    paths: [...present],
    has: (path) => present.has(path),
    text(path) {
      const text = texts.get(path) ?? read(path);
      texts.set(path, text);
      return text;
    },
  };
}
