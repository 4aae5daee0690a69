import { Parser, type Result } from 'tap-parser';
import type { Reported } from './result.ts';

/** Reads TAP out of a command's output, with one stream after another. Null when there is no plan in it. */
export function parseTap(output: string): Reported[] | null {
  if (!/^1\.\.\d+/m.test(output)) return null;
  const results: Reported[] = [];
  const listen = (parser: Parser, suite: string[]) => {
    parser.on('child', (child: Parser) => {
      const path = [...suite];
      listen(child, path);
      if (child.name) path.push(child.name);
    });
    parser.on('assert', ({ ok, name, skip, todo, diag }: Result) => {
      const status = skip || todo ? 'skipped' : ok ? 'passed' : 'failed';
      const message = !ok && diag ? JSON.stringify(diag) : undefined;
      results.push({ file: '', suite, title: name || 'unnamed', status, message });
    });
  };
  for (const stream of output.split(/^(?=TAP version \d+$)/m)) {
    const parser = new Parser();
    listen(parser, []);
    parser.end(stream);
  }
  return results;
}
