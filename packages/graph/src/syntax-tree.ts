/** Tree-sitter itself. Its calls block, so only the worker thread imports this file. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Language as Grammar, type Node, Parser, Query } from 'web-tree-sitter';
import type { Language } from './languages.ts';

// Node has this global, but only the DOM's types declare it.
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

/** CPU time, so that a busy machine gets the same answers as an idle one. */
const PATIENCE_MS = 2000;

const asset = (name: string) => fileURLToPath(new URL(`../assets/${name}`, import.meta.url));
const cpuMs = () => process.threadCpuUsage().user / 1000;

await Parser.init({ locateFile: asset });
const parser = new Parser();
const grammars = new Map<Language, Grammar>();
const queries = new Map<Language, Query>();

function grammarOf(language: Language): Grammar {
  const grammar =
    grammars.get(language) ??
    Grammar.loadSync(new WebAssembly.Module(readFileSync(asset(`tree-sitter-${language.grammar}.wasm`))));
  grammars.set(language, grammar);
  return grammar;
}

export function queryOf(language: Language): Query {
  const query = queries.get(language) ?? new Query(grammarOf(language), language.query);
  queries.set(language, query);
  return query;
}

/** A `progressCallback` that cancels the work once it has taken too long. */
export function impatience(): () => boolean {
  const deadline = cpuMs() + PATIENCE_MS;
  return () => cpuMs() > deadline;
}

/** Lends the text's tree. Null if parsing it takes too long. */
export function withTree<T>(language: Language, text: string, use: (root: Node) => T): T | null {
  // Setting the language also drops what a cancelled parse left behind.
  const tree = parser.setLanguage(grammarOf(language)).parse(text, null, { progressCallback: impatience() });
  try {
    return tree && use(tree.rootNode);
  } finally {
    tree?.delete();
  }
}
