/**
 * How often a commit's message leads to the files that it changed: the map against keyword search.
 * Usage: node test/bench/graph-recall.ts [--commits 10] CHECKOUT...
 */
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createMirrors } from '../../packages/git/src/index.ts';
import { graphOf, mapOf } from '../../packages/graph/src/index.ts';
import { git, SOURCE, samplesOf } from './graph-commits.ts';
import { bm25, documentsOf, grep } from './graph-keywords.ts';
import { compare } from './graph-paired.ts';

const BUDGETS = [1024, 4096];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '10' } },
});
if (positionals.length === 0) throw new Error('Name one or more git checkouts that have history.');

using scratch = mkdtempDisposableSync(join(tmpdir(), 'pawl-bench-'));
const mirrors = createMirrors(scratch.path);
const results = [];

for (const location of positionals.map((path) => resolve(path))) {
  const mirror = await mirrors.open({ location });
  const repository = `${basename(location)} ${git(location, 'rev-parse', '--short', 'HEAD').trim()}`;
  for (const { parent, objective, changed } of samplesOf(location, Number(values.commits))) {
    const graph = await graphOf(mirror, parent);
    const documents = await documentsOf(mirror, graph);
    const code = documents.filter(({ path }) => SOURCE.test(path));
    const searches = {
      grep: grep(documents, objective),
      BM25: bm25(documents, objective),
      'BM25, code only': bm25(code, objective),
    };
    for (const budget of BUDGETS) {
      const lists = Object.entries(searches).map(([method, paths]) => [method, firstPaths(paths, budget)]);
      for (const [method, text] of [['map', await mapOf(mirror, parent, [objective], budget)], ...lists]) {
        const lines = text.split('\n').map((line) => `${line} `);
        const found = changed.filter((path) => lines.some((line) => line.startsWith(`${path} `)));
        results.push({ repository, method, budget, share: found.length / changed.length });
      }
    }
  }
}

/** Keyword search spends its whole budget on paths. */
function firstPaths(paths, budget) {
  let room = budget;
  return paths
    .filter((path) => {
      room -= Buffer.byteLength(path) + 1;
      return room >= 0;
    })
    .join('\n');
}

function table(rows, rowName, columns) {
  const groups = Object.entries(Object.groupBy(rows, rowName));
  console.table(Object.fromEntries(groups.map(([name, group]) => [name, columns(group)])));
}

const percent = (rows, value) => Math.round((100 * rows.reduce((sum, row) => sum + value(row), 0)) / rows.length);

table(
  results,
  ({ method, budget }) => `${budget} B, ${method}`,
  (rows) => ({
    commits: rows.length,
    'files found, %': percent(rows, ({ share }) => share),
    'any found, %': percent(rows, ({ share }) => share > 0),
    'all found, %': percent(rows, ({ share }) => share === 1),
  }),
);
table(
  results,
  ({ repository, budget }) => `${budget} B, ${repository}`,
  (rows) => {
    const methods = Object.entries(Object.groupBy(rows, ({ method }) => method));
    return Object.fromEntries(methods.map(([method, group]) => [method, percent(group, ({ share }) => share)]));
  },
);
table(
  results.filter(({ method }) => method !== 'map'),
  ({ method, budget }) => `${budget} B, map less ${method}`,
  (rows) => {
    const maps = results.filter(({ method, budget }) => method === 'map' && budget === rows[0].budget);
    return compare(rows.map(({ share }, commit) => maps[commit].share - share));
  },
);
