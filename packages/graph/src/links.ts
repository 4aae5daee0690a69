/** The graph's edges. They are worked out when asked for, so a changed file leaves none to mend. */
import { posix } from 'node:path';
import type { Graph, GraphFile } from './graph.ts';
import { countOf, distinct } from './terms.ts';

interface Neighbours {
  imports: GraphFile[];
  /** The files that define a name that this one mentions. */
  references: GraphFile[];
  /** The files that mention a name that this one defines. */
  users: GraphFile[];
  /** Its tests, or what it tests, going by their names. */
  tests: GraphFile[];
  siblings: GraphFile[];
}

const MAX_NAMES = 8;
const MAX_IMPORTS = 100;

export function linksOf(graph: Graph): (file: GraphFile) => Neighbours {
  const code = graph.filter(({ isCode }) => isCode);
  const modules = Map.groupBy(code, ({ path }) => posix.basename(moduleOf(path)));
  const folders = Map.groupBy(graph, ({ path }) => posix.dirname(path));
  const subjects = Map.groupBy(graph, ({ path }) => subjectOf(path));
  const definers = definersIn(code);

  return (file) => {
    const own = file.definitions.filter(({ term }) => definers.get(term) === file).slice(0, MAX_NAMES);
    const imports = file.imports.slice(0, MAX_IMPORTS).flatMap((each) => resolve(partsOf(file.path, each), modules));
    return {
      imports: [...new Set(imports)],
      references: [...new Set([...distinct(file.terms)].flatMap((term) => definers.get(term) ?? []))],
      users: code.filter(({ terms }) => own.some(({ term }) => countOf(terms, term))),
      tests: subjects.get(subjectOf(file.path)) ?? [],
      siblings: folders.get(posix.dirname(file.path)) ?? [],
    };
  };
}

/** A name that several files define, or that is a plain word, says nothing about which file is meant. */
function definersIn(code: Graph): Map<number, GraphFile | null> {
  const definers = new Map<number, GraphFile | null>();
  for (const file of code) {
    for (const { term, name } of file.definitions) {
      const known = definers.get(term);
      if (known !== null && /[A-Z_]/.test(name)) definers.set(term, known && known !== file ? null : file);
    }
  }
  return definers;
}

/** The last part may be an item in the module, and the first ones the name of a package, crate or alias. */
function resolve(parts: string[], modules: Map<string, GraphFile[]>): GraphFile[] {
  for (const module of [parts, parts.slice(0, -1)]) {
    const candidates = modules.get(module.at(-1) ?? '') ?? [];
    for (let start = 0; start < Math.max(1, module.length - 1); start++) {
      const suffix = `/${module.slice(start).join('/')}`;
      const found = candidates.filter(({ path }) => `/${moduleOf(path)}`.endsWith(suffix));
      if (found.length > 0) return found;
    }
  }
  return [];
}

const subjectOf = (path: string): string => posix.parse(path).name.replace(/^test_|[._](test|spec)$|Tests?$/, '');

/** The path by which a file is imported. */
const moduleOf = (path: string): string =>
  path.endsWith('.go') ? posix.dirname(path) : path.replace(/(\/(index|__init__|mod))?\.\w+$/, '');

function partsOf(from: string, specifier: string): string[] {
  const isDotted = /\.(pyi?|java|rs)$/.test(from);
  const path = isDotted ? undotted(specifier) : specifier.replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, '');
  return (path.startsWith('.') ? posix.join(posix.dirname(from), path) : path).split('/').filter(Boolean);
}

/** `..a.b` is `./../a/b`, and `crate::a::{b, c}` is `a`. */
function undotted(specifier: string): string {
  const [, dots = '', name = ''] = /^(\.*)(?:(?:crate|super|self)::)*([\w.:]*)/.exec(specifier) ?? [];
  return (dots && `./${'../'.repeat(dots.length - 1)}`) + name.replace(/\.|::/g, '/');
}
