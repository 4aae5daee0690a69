import type { Mirror } from '@pawl/git';
import { printable, within } from './listing.ts';
import { type Ranked, rank } from './rank.ts';
import { survey } from './survey.ts';

/** The share of a map that may go to definitions. The rest names more files. */
const DETAIL = 0.15;
const DEFINITIONS_A_FILE = 4;

/** One line for each file that matters, best first. The best also name their closest definitions, with lines. */
export async function mapOf(mirror: Mirror, commit: string, focus: string[], maxBytes: number): Promise<string> {
  const ranked = await rank(await survey(mirror, commit), focus);
  return within(linesOf(ranked, maxBytes * DETAIL), maxBytes).join('\n');
}

function* linesOf(ranked: Iterable<Ranked>, detailBytes: number): Iterable<string> {
  let room = detailBytes;
  for (const { path, definitions } of ranked) {
    const named = room > 0 ? definitions().slice(0, DEFINITIONS_A_FILE) : [];
    const detail = named.map(({ name, line }) => ` ${name}:${line}`).join('');
    room -= detail.length;
    yield printable(path) + detail;
  }
}
