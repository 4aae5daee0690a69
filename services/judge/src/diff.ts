/** Fits a diff into a prompt, so that no one file crowds out the others. */
import type { Bounded } from '@pawl/git';
import { clip } from '@pawl/proto';

/** How much of a diff is read, to choose from. */
export const READ_BYTES = 8 * 2 ** 20;

const LOCKFILE = /(\.lock(file)?|[.-]lock\.(json|yaml)|\/npm-shrinkwrap\.json|\/go(\.work)?\.sum)"?$/;
const LOCKFILE_CHARS = 600;
/** Less than this says nothing of a file, so where there are very many, the longest go unshown. */
const LEAST_CHARS = 1000;
/** Room for the line with which `clip` marks its cut. */
const MARK_CHARS = 50;

export function fitDiff({ text, truncated }: Bounded, maxChars: number): Bounded {
  const files = text
    .split(/(?<=\n)(?=diff --git )/)
    .map((file) => (LOCKFILE.test(file.slice(0, file.indexOf('\n'))) ? clip(file, LOCKFILE_CHARS) : file));
  const share = Math.max(shareOf(files, maxChars), LEAST_CHARS);
  const fitted = (share === LEAST_CHARS ? files.toSorted((a, b) => a.length - b.length) : files)
    .map((file) => (file.length > share ? clip(file, share - MARK_CHARS) : file))
    .join('')
    .slice(0, maxChars)
    .toWellFormed();
  return { text: fitted, truncated: truncated || fitted !== text };
}

/** The most that any one may take. The short ones go whole, and the long ones divide what is left. */
function shareOf(texts: string[], maxChars: number): number {
  const lengths = texts.map(({ length }) => length).sort((a, b) => a - b);
  let room = maxChars;
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(room / (lengths.length - index));
    if (length > share) return share;
    room -= length;
  }
  return maxChars;
}
