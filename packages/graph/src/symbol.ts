import { defineTool, sections, type Tool, toolError } from '@pawl/agent';
import type { Mirror } from '@pawl/git';
import { z } from 'zod';
import { graphOf } from './graph.ts';
import { isTest, languageOf } from './languages.ts';
import { printable, within } from './listing.ts';
import { MAX_SOURCE_BYTES, read, sourceText } from './reader.ts';
import type { Definition, Occurrences } from './readings.ts';
import { countOf, nameTerm, wordsOf } from './terms.ts';

export interface Codebase {
  mirror: Mirror;
  commit: string;
  /** The files that differ from the commit. One that is gone, or lacks the name, may be empty. */
  edits?: Map<string, Buffer>;
  /** Said after the answer. */
  caveat?: string;
}

interface Found extends Occurrences {
  path: string;
  lines: string[];
}

const MAX_FILES = 100;
const BODIES_SHOWN = 3;
const BODY_LINES = 40;
const LINE_CHARS = 160;
const HEADINGS_BYTES = 300;

export const symbolTool = <Hands>(open: (hands: Hands, name: string) => Codebase | Promise<Codebase>): Tool<Hands> =>
  defineTool({
    name: 'symbol',
    description: 'Show where a function, type or method is defined and used.',
    input: z.object({ name: z.string().max(200) }),
    async run(input, hands: Hands, { maxBytes }) {
      const words = wordsOf(input.name.replace(/\([^)]*\)\s*$/, ''));
      const name = words.at(-1);
      if (!name) return toolError('Give a name, such as parseHeaders or Client.send.');
      const codebase = await open(hands, name);
      const { found, unread } = await find(codebase, name, words.at(-2));
      return { output: sections(describe(name, found, unread, maxBytes - HEADINGS_BYTES), codebase.caveat ?? '') };
    },
  });

/** The graph says which files to look in, and their trees say where. `owner` is the `Client` of `Client.send`. */
async function find({ mirror, commit, edits = new Map() }: Codebase, name: string, owner = name) {
  const [term, ownerTerm] = [nameTerm(name), nameTerm(owner)];
  const candidates = (await graphOf(mirror, commit))
    .filter(({ path, terms }) => countOf(terms, term) && languageOf(path) && !edits.has(path))
    .map((file) => {
      const defines = countOf(file.defined, term) > 0;
      const closeness = countOf(file.defined, ownerTerm) ? 2 : countOf(file.terms, ownerTerm) ? 1 : 0;
      return { ...file, priority: (defines ? 8 : 0) + 2 * closeness + (isTest(file.path) ? 0 : 1) };
    })
    .sort((a, b) => b.priority - a.priority);

  const chosen = candidates.slice(0, MAX_FILES);
  const blobs = new Map<string, Buffer>();
  for await (const batch of mirror.blobs([...new Set(chosen.map(({ oid }) => oid))], MAX_SOURCE_BYTES)) {
    for (const [oid, bytes] of batch) blobs.set(oid, bytes);
  }

  const found: Found[] = [];
  for (const [path, bytes] of [...edits, ...chosen.map(({ path, oid }) => [path, blobs.get(oid)] as const)]) {
    const text = bytes && sourceText(bytes);
    const occurrences = text && (await read('occurrences', { path, text, name }));
    if (occurrences) found.push({ ...occurrences, path: printable(path), lines: text.split('\n') });
  }
  return { found, unread: candidates.length - chosen.length };
}

function describe(name: string, found: Found[], unread: number, maxBytes: number): string {
  const definitions = found.flatMap((file) => file.definitions.map((definition) => ({ file, definition })));
  const uses = found.flatMap(({ path, lines, uses }) =>
    uses.map(
      ({ line, within }) => `${path}:${line}${within ? ` (in ${within})` : ''}: ${quote(lines[line - 1]).trim()}`,
    ),
  );
  if (definitions.length + uses.length + unread === 0) {
    return `No TypeScript, JavaScript, Python, Go, Rust or Java code has the name ${name}. Try search.`;
  }

  const bodyLines = definitions.length > BODIES_SHOWN ? 1 : BODY_LINES;
  const sources = definitions.flatMap(({ file, definition }) => source(file, definition, bodyLines));
  const defined = list(sources, maxBytes / 2);
  return [
    definitions.length > 0 ? `Defined:\n${defined}` : 'No definition found. It may be local, or from a dependency.',
    uses.length > 0
      ? `Used (matched by name):\n${list(uses, maxBytes - Buffer.byteLength(defined))}`
      : 'No uses found.',
    ...(unread > 0 ? [`[${unread} more files mention it. Use search, with a path.]`] : []),
  ].join('\n\n');
}

function source({ path, lines }: Found, { line, lastLine }: Definition, maxLines: number): string[] {
  const body = lines.slice(line - 1, Math.min(lastLine, line - 1 + maxLines)).map(quote);
  const cut = maxLines > 1 && line + body.length <= lastLine ? ['…'] : [];
  return [`${path}:${line}-${lastLine}`, ...body, ...cut];
}

const quote = (line = '') => line.slice(0, LINE_CHARS).trimEnd().toWellFormed();

function list(lines: string[], maxBytes: number): string {
  const shown = within(lines, maxBytes);
  return [...shown, ...(shown.length < lines.length ? [`[${lines.length - shown.length} more lines]`] : [])].join('\n');
}
