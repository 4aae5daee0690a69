/** A file's name may hold a line break, and must not pass for a line of Pawl's own. */
export const printable = (path: string): string => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);

/** The first lines, for as long as they fit. */
export function within(lines: Iterable<string>, maxBytes: number): string[] {
  const shown: string[] = [];
  let room = maxBytes;
  for (const line of lines) {
    room -= Buffer.byteLength(line) + 1;
    if (room < 0) break;
    shown.push(line);
  }
  return shown;
}
