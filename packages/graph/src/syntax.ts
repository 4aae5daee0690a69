import { isJson, languageOf } from './languages.ts';
import { read, sourceText } from './reader.ts';

const QUOTED_CHARS = 200;

/**
 * A warning, if `after` has a syntax error and the file had none. `before` gives null for a new file, and is called
 * only when there is an error. A file that failed before may be a dialect that the grammar does not know.
 */
export async function syntaxWarning(
  path: string,
  after: Buffer,
  before: () => Promise<Buffer | null>,
): Promise<string | undefined> {
  if (!languageOf(path) && !isJson(path)) return undefined;
  const text = sourceText(after) ?? '';
  const line = text.trim() && (await read('errorLine', { path, text }));
  if (!line) return undefined;

  const bytes = await before();
  const old = bytes ? sourceText(bytes) : '';
  if (old === null || (old.trim() && (await read('errorLine', { path, text: old })) !== 0)) return undefined;
  const quoted = text.split('\n')[line - 1]?.trim().slice(0, QUOTED_CHARS).toWellFormed();
  return `It now has a syntax error, at or near line ${line}${quoted ? `: ${quoted}` : '.'}`;
}
