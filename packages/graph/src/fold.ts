/** What holds definitions of its own, though its header may have brackets. */
const CONTAINER = /\b(class|interface|enum|record|trait|mod) \w|^(unsafe )?impl\b/;
const COMMENT = /^(\/\/|\* )(?!.*\*\/)/;
const CONTINUES_HEADER = /^([)>{}\]]|where\b)/;

/**
 * The text without comments and function bodies, line for line. They are most of what there is to parse, and an
 * outline needs none of them. It goes by indentation, so the result is to be trusted only if it parses.
 */
export function foldBodies(text: string): string {
  const headers = new Map<number, string>();
  let body: { deeperThan: number; closer: string } | undefined;

  const lines = text.split('\n').map((line) => {
    const indent = line.search(/\S/);
    if (indent === -1) return '';
    const code = line.trim();
    if (COMMENT.test(code)) return '';
    if (body && (indent > body.deeperThan || (body.closer && (indent < body.deeperThan || code[0] !== body.closer)))) {
      return '';
    }
    body = undefined;
    if (!CONTINUES_HEADER.test(code)) headers.set(indent, code);
    const header = headers.get(indent) ?? '';
    if (!header.includes('(') || CONTAINER.test(header) || /^[/*#]/.test(code)) return line;
    if (code.endsWith('{')) body = { deeperThan: indent, closer: '}' };
    if (!code.endsWith(':') || !/^(async )?def /.test(header)) return line;
    body = { deeperThan: indent, closer: '' };
    return `${line.trimEnd()} pass`;
  });
  return lines.join('\n');
}
