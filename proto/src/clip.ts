/** At most about `max` characters: the head and the tail, where a command's purpose and its result are. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  const half = Math.max(0, Math.floor(max / 2));
  const cut = `\n[… ${text.length - 2 * half} characters left out …]\n`;
  return `${text.slice(0, half)}${cut}${text.slice(text.length - half)}`.toWellFormed();
}

/** The first line that says something, without Markdown or control characters, and cut at a word. */
export function headline(text: string, max: number): string {
  const line = (text.split('\n').find((each) => /[\p{L}\p{N}]/u.test(each)) ?? text.trim())
    .slice(0, 1000)
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/^[ #>*-]+|\*\*|[ .:*]+$/g, '')
    .replace(/^(title|subject|commit message): */i, '')
    .replace(/^(["'`])([^"'`]*)\1$/, '$2');
  const characters = [...line];
  if (characters.length <= max) return line;
  return `${characters
    .slice(0, max - 1)
    .join('')
    .replace(/ \S{0,15}$/, '')}…`;
}
