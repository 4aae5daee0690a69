import { defineTool, toolError } from '@pawl/agent';
import { z } from 'zod';
import type { Hands } from '../hands.ts';
import { encodingOf, Path, readFile, writeFile } from './files.ts';

export const edit = defineTool({
  name: 'edit',
  description: 'Replace text in a file. oldText must match exactly, and only once unless `all` is set.',
  input: z.object({ path: Path, oldText: z.string().min(1), newText: z.string(), all: z.boolean().optional() }),
  async run({ path, ...change }, { sandbox }: Hands) {
    const bytes = await readFile(sandbox, path);
    if (!Buffer.isBuffer(bytes)) return bytes;
    const edited = replaceIn(bytes, change);
    if (typeof edited === 'string') return toolError(`${path} is unchanged. ${edited}`);
    return writeFile(sandbox, path, edited, `Edited ${path}.`);
  },
});

/** The edited bytes, or advice. Every byte outside the match stays, and new lines end as those around them do. */
export function replaceIn(bytes: Buffer, change: { oldText: string; newText: string; all?: boolean }): Buffer | string {
  const encoding = encodingOf(bytes);
  const text = bytes.toString(encoding);
  if (encoding === 'latin1' && /[\u0100-\u{10ffff}]/u.test(change.newText)) {
    return 'The file is not UTF-8, and newText has characters that it cannot hold. Use bash.';
  }

  const matches = findAll(text, change.oldText);
  if (matches.length === 0)
    return 'oldText was not found. Read the file again, and copy the text exactly, whitespace included.';
  if (matches.length > 1 && !change.all)
    return `oldText was found ${matches.length} times. Include more of the lines around it.`;

  const newLines = change.newText.split(/\r?\n/);
  let edited = '';
  let copied = 0;
  for (const { start, end } of matches) {
    const newline = text.indexOf('\n', start);
    const usual = text[(newline === -1 ? text.lastIndexOf('\n') : newline) - 1] === '\r' ? '\r\n' : '\n';
    edited += text.slice(copied, start) + joinLike(text.slice(start, end), newLines, usual);
    copied = end;
  }
  return Buffer.from(edited + text.slice(copied), encoding);
}

/** A file may mix both kinds of line break, so lines that were quoted only for context keep their own. */
function joinLike(old: string, lines: string[], usual: string): string {
  const oldLines = old.split(/\r?\n/);
  const breaks = old.match(/\r?\n/g) ?? [];
  const added = lines.length - oldLines.length;
  const firstChange = lines.findIndex((line, index) => line !== oldLines[index] || index === lines.length - 1);
  const breakAfter = (index: number) =>
    breaks[index < firstChange ? index : Math.max(firstChange, index - added)] ?? usual;
  return lines.map((line, index) => (index < lines.length - 1 ? line + breakAfter(index) : line)).join('');
}

/** A line break in `wanted` matches either kind. */
function findAll(text: string, wanted: string): { start: number; end: number }[] {
  const needle = wanted.replaceAll('\r\n', '\n');
  const plain = text.replaceAll('\r\n', '\n');
  // Positions in `plain` are asked for in order, so one pass over `text` maps them all.
  let inText = 0;
  let inPlain = 0;
  const toText = (position: number) => {
    for (; inPlain < position; inPlain++) inText += text.startsWith('\r\n', inText) ? 2 : 1;
    return inText;
  };

  const matches = [];
  for (let at = plain.indexOf(needle); at !== -1; at = plain.indexOf(needle, at + needle.length)) {
    matches.push({ start: toText(at), end: toText(at + needle.length) });
  }
  return matches;
}
