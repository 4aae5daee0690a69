/** What the sender of a mail wrote, apart from what their mail program added. */
import { parseChatCommand } from '../command.ts';

const SIGNATURE = /^(-- ?|Sent from my \w+( \w+)?|Get Outlook for .*)$/;
/** Outlook marks no line of the history, but opens it with a rule or with the headers, in the user's language. */
const RULE = /^(_{20,}|-{3,} ?Original Message ?-{3,})$/i;
const HEADERS = /^\*?(From|Von|De|Da|Van) ?:.*\n\*?(Sent|Date|Gesendet|Envoyé|Enviado( el)?|Inviato|Verzonden) ?:/;

const isQuoted = (line = '') => line.startsWith('>');

function withoutHistory(all: string[]): string[] {
  const end = all.findIndex((line, index) => RULE.test(line) || HEADERS.test(`${line}\n${all[index + 1]}`));
  const lines = end < 0 ? all : all.slice(0, end);
  const kept: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (!isQuoted(line)) kept.push(line);
    else if (!isQuoted(lines[index - 1])) dropAttribution(kept);
  }
  return kept;
}

/** "On DATE, NAME wrote:" has a year and a colon in every language, and may be wrapped over two lines. */
function dropAttribution(lines: string[]): void {
  while (lines.at(-1)?.trim() === '') lines.pop();
  if (!/[:：]\s*$/.test(lines.at(-1) ?? '')) return;
  const length = [1, 2].find((count) => /\b20\d\d\b|\d:\d\d/.test(lines.at(-count) ?? ''));
  if (length) lines.length -= length;
}

export function wordsOf(subject: string, body: string, isReply: boolean): string {
  const all = body.split(/\r?\n/);
  const lines = isReply ? withoutHistory(all) : all;
  const signature = lines.findIndex((line) => SIGNATURE.test(line));
  const written = (signature < 0 ? lines : lines.slice(0, signature)).join('\n').trim();
  const text = isReply || /^\/[a-z-]+(\s|$)/i.test(written) ? written : `${subject}\n\n${written}`.trim();

  // A name or a greeting under `/goal pause` must not make an objective of it.
  const [first = ''] = text.split('\n', 1);
  const takesMore = ['start', 'set', 'say', 'reject', 'invalid'].includes(parseChatCommand(first).type);
  return takesMore ? text : first;
}
