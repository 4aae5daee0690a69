import type { Mirror } from '@pawl/git';
import { graphOf } from './graph.ts';
import { historyOf } from './history.ts';
import { printable, within } from './listing.ts';
import { type Ranked, rank } from './rank.ts';

/** The share of a map that may go to definitions. The rest names more files. */
const DETAIL = 0.15;
const DEFINITIONS_A_FILE = 4;

/** One line for each file that matters, best first. The best also name their closest definitions, with lines. */
export async function mapOf(mirror: Mirror, commit: string, focus: string[], maxBytes: number): Promise<string> {
  const [graph, history] = await survey(mirror, commit);
  return within(linesOf(await rank(graph, history, focus), maxBytes * DETAIL), maxBytes).join('\n');
}

/** Reads and caches all that a map of the commit needs. */
export const survey = (mirror: Mirror, commit: string) =>
  Promise.all([graphOf(mirror, commit), historyOf(mirror, commit)]);

function* linesOf(ranked: Ranked[], detailBytes: number): Iterable<string> {
  let room = detailBytes;
  for (const { path, definitions } of ranked) {
    const named = room > 0 ? definitions().slice(0, DEFINITIONS_A_FILE) : [];
    const detail = named.map(({ name, line }) => ` ${name}:${line}`).join('');
    room -= detail.length;
    yield printable(path) + detail;
  }
}
