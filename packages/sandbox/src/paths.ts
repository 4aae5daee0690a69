import { accessSync, constants, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** What the machine lacks, or keeps from this user, is simply not there to be borrowed. */
function ifReadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const realPath = (path: string) => (existsSync(path) ? ifReadable(() => realpathSync.native(path)) : undefined);
export const statOf = (path: string) => ifReadable(() => statSync(path, { throwIfNoEntry: false }));
export const textIn = (file: string) => (existsSync(file) ? ifReadable(() => readFileSync(file, 'utf8')) : undefined);
export const entriesOf = (folder: string) => ifReadable(() => readdirSync(folder, { withFileTypes: true })) ?? [];

export const isWritable = (path: string) => ifReadable(() => accessSync(path, constants.W_OK) ?? true) === true;

export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);

/** The path, then each folder above it but the root. */
export const lineageOf = (path: string): string[] => (path === '/' ? [] : [path, ...lineageOf(dirname(path))]);

/** The paths that exist under a folder and match a pattern. A segment is a name, or a prefix and `*`. */
export function expand(folder: string, pattern: string): string[] {
  const step = (path: string, segment: string) =>
    segment.endsWith('*')
      ? entriesOf(path)
          .filter(({ name }) => name.startsWith(segment.slice(0, -1)))
          .map(({ name }) => join(path, name))
      : [join(path, segment)].filter(existsSync);
  return pattern.split('/').reduce((paths, segment) => paths.flatMap((path) => step(path, segment)), [folder]);
}
