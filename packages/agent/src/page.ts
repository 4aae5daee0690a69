import { clip } from '@pawl/proto';

/** A run of whole lines that fits, and how to get the next. */
export function pageOf(text: string, options: { offset?: number; limit?: number; maxBytes: number }): string {
  if (text === '') return '[Empty]';
  const lines = text.replace(/\n$/, '').split('\n');
  const first = Math.max(1, options.offset ?? 1);
  if (first > lines.length) return `[There are only ${lines.length} lines.]`;

  const page: string[] = [];
  let room = options.maxBytes;
  for (const line of lines.slice(first - 1, first - 1 + (options.limit ?? Infinity))) {
    room -= Buffer.byteLength(line) + 1;
    if (room < 0 && page.length > 0) break;
    page.push(room < 0 ? clip(line, options.maxBytes / 2) : line);
  }
  const last = first + page.length - 1;
  if (last < lines.length)
    page.push(`[Lines ${first} to ${last} of ${lines.length}. Continue with offset ${last + 1}.]`);
  return page.join('\n');
}
