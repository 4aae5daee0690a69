/** What the worker thread can find out about one file. */
import { parse as parseJson } from '@humanwhocodes/momoa';
import type { Node } from 'web-tree-sitter';
import { foldBodies } from './fold.ts';
import { type Language, languageOf } from './languages.ts';
import { impatience, queryOf, withTree } from './syntax-tree.ts';
import { nameTerm, type Terms, termsOf } from './terms.ts';

export interface Source {
  path: string;
  text: string;
}

/** Lines count from 1. */
export interface Definition {
  name: string;
  term: number;
  line: number;
  lastLine: number;
}

interface Outline {
  definitions: Definition[];
  /** Modules, as the file spells them. */
  imports: string[];
}

export interface Facts extends Outline {
  /** Of the whole text. The names among them are the file's references. */
  terms: Terms;
  /** Of the names that the file defines. */
  defined: Terms;
}

export interface Occurrences {
  definitions: Definition[];
  uses: { line: number; within: string | undefined }[];
}

const MAX_NAME_CHARS = 200;
/** JSON files whose readers accept comments and trailing commas. */
const LENIENT_JSON = /\.jsonc$|(^|\/)([jt]sconfig[^/]*|deno|turbo|\.[^/]+|\.(vscode|devcontainer)\/.*)\.json$/i;

function outlineOf(language: Language, root: Node): Outline {
  const definitions = new Map<number, Definition>();
  const imports = new Set<string>();
  for (const { captures } of queryOf(language).matches(root, { progressCallback: impatience() })) {
    const captured = (label: string) => captures.find(({ name }) => name === label)?.node;
    const [name, whole, module] = [captured('name'), captured('definition'), captured('import')];
    if (module) imports.add(module.text.slice(0, MAX_NAME_CHARS));
    if (!name || !whole) continue;
    const { text } = name;
    if (text.length > MAX_NAME_CHARS || !/^#?[\p{L}\p{N}_$]+$/u.test(text)) continue;
    const bare = text.replace('#', '');
    const lines = { line: name.startPosition.row + 1, lastLine: whole.endPosition.row + 1 };
    definitions.set(name.startIndex, { name: bare, term: nameTerm(bare), ...lines });
  }
  return { definitions: [...definitions.values()], imports: [...imports] };
}

function quickOutline(language: Language, text: string): Outline | null {
  return (
    withTree(language, foldBodies(text), (root) => (root.hasError ? null : outlineOf(language, root))) ??
    withTree(language, text, (root) => outlineOf(language, root))
  );
}

function facts({ path, text }: Source): Facts {
  const language = languageOf(path);
  const { definitions = [], imports = [] } = (language && quickOutline(language, text)) ?? {};
  const defined = termsOf(definitions.map(({ name }) => name).join(' '));
  return { definitions, imports, terms: termsOf(text), defined };
}

/** Where the code, as against its comments and strings, has this name. */
function occurrences({ path, text, name }: Source & { name: string }): Occurrences | null {
  const language = languageOf(path);
  if (!language) return null;
  return withTree(language, text, (root) => {
    const all = outlineOf(language, root).definitions;
    const definitions = all.filter((definition) => definition.name === name);
    const lines = new Set<number>();
    for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + name.length)) {
      const node = root.descendantForIndex(at, at + name.length);
      if (node?.type.includes('identifier') && node.text.replace('#', '') === name)
        lines.add(node.startPosition.row + 1);
    }
    for (const { line } of definitions) lines.delete(line);
    const within = (line: number) => all.findLast((each) => each.line <= line && line <= each.lastLine)?.name;
    return { definitions, uses: Array.from(lines, (line) => ({ line, within: within(line) })) };
  });
}

/** The line of the first syntax error, or 0 if there is none. */
function errorLine({ path, text }: Source): number | null {
  const language = languageOf(path);
  if (!language) return jsonErrorLine({ path, text });
  return withTree(language, text, (root) => {
    if (!root.hasError) return 0;
    let node = root;
    for (let inner: Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) node = inner;
    return node.startPosition.row + 1;
  });
}

function jsonErrorLine({ path, text }: Source): number | null {
  const lenient = LENIENT_JSON.test(path);
  try {
    parseJson(text, { mode: lenient ? 'jsonc' : 'json', allowTrailingCommas: lenient });
    return 0;
  } catch (error) {
    return (error as { line?: number }).line ?? null;
  }
}

export const READINGS = { facts, occurrences, errorLine };
export type Readings = typeof READINGS;
