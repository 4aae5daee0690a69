import { brokenRun, type Reported } from './result.ts';

const TARGET = /^ +(?:Running (unittests )?(\S+) \(.*\/([\w-]+)-[0-9a-f]+\)|Doc-tests \S+)$/;
const TEST = /^test (.+?) \.\.\. (ok|FAILED|ignored)\b/;
const STATUSES: Record<string, Reported['status']> = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' };

/** Reads what `cargo test` prints, as stable Rust has no machine format. Null when this is not its output. */
export function parseCargo(output: string): Reported[] | null {
  const unbuilt = /^error: could not compile `/m.test(output);
  if (!unbuilt && !/^test result: (ok|FAILED)\. /m.test(output)) return null;
  const results = unbuilt ? [brokenRun(output.slice(output.search(/^error/m)))] : [];

  const messages = new Map<string | undefined, string | undefined>();
  for (const [, name, text] of output.matchAll(/^---- (.+) stdout ----\n((?:(?!---- |failures:|note: run).*\n)*)/gm)) {
    messages.set(name, text);
  }

  let target = { file: '', suite: [] as string[] };
  for (const line of output.split('\n')) {
    const [header, unit, file = '', crate = ''] = TARGET.exec(line) ?? [];
    if (header) target = { file, suite: unit ? [crate] : [] };
    const [, name, word = ''] = TEST.exec(line) ?? [];
    const status = STATUSES[word];
    if (!name || !status) continue;

    // A documentation test is named by its line, which any edit above it would change.
    const [, documented, item = ''] = /^(\S+) - (.*?) ?\(line \d+\)/.exec(name) ?? [];
    const path = documented ? [`doc ${item}`.trim()] : [...target.suite, ...name.split('::')];
    const title = path.pop() ?? name;
    results.push({ file: documented ?? target.file, suite: path, title, status, message: messages.get(name) });
  }
  return results;
}
