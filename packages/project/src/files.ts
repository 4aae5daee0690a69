import type { Mirror } from '@pawl/git';
import { LIMITS } from '@pawl/proto';

/** The files of one commit, as detection sees them. */
export interface Files {
  paths: string[];
  has(path: string): boolean;
  /** Empty when there is no such file. */
  text(path: string): Promise<string>;
}

export async function filesAt(mirror: Mirror, commit: string): Promise<Files> {
  const paths = (await mirror.list(commit)).map((entry) => entry.path);
  const present = new Set(paths);
  return {
    paths,
    has: (path) => present.has(path),
    async text(path) {
      const bytes = present.has(path) ? await mirror.read(commit, path, LIMITS.fileBytes) : null;
      return bytes ? new TextDecoder().decode(bytes) : '';
    },
  };
}
