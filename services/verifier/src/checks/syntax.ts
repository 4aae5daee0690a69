import type { ParserPlugin } from '@babel/parser';
import type { Change } from '@pawl/git';
import type { Files } from '@pawl/project';
import { messageOf } from '@pawl/proto';
import { languageOf } from '../ratchet/declarations.ts';
import type { Site } from '../site.ts';

/** Files that are often broken on purpose, or are not the language that their name says. */
const EXEMPT = /(^|\/)(_*fixtures?_*|testdata|data|templates?|node_modules|vendor)\/|invalid|broken|malformed|\{\{/i;
/** Other JSON files are too often JSON with comments. */
const STRICT_JSON = /(^|\/)(package|package-lock|composer)\.json$/;
const BATCH = 200;

// Each prints a NUL, a file's place in the arguments, a space and the error. A tool that is missing checks nothing.
const PYTHON = `
import sys, warnings
warnings.simplefilter("ignore")
for place, text in enumerate(sys.stdin.buffer.read().split(b"\\0")[:-1]):
    try: compile(text, "", "exec", dont_inherit=True)
    except SyntaxError as error: print("\\0%d line %s: %s" % (place, error.lineno, error.msg))`;
const each = (check: string) => `command -v ${check.split(' ')[0]} > /dev/null || exit 0; place=0
while IFS= read -r -d '' text; do
  error=$(${check} <<< "$text" 2>&1 > /dev/null) || printf '\\0%s %s' "$place" "$error"; ((++place))
done`;
const IN_SANDBOX: [RegExp, string][] = [
  [/\.py$/, `PATH=.venv/bin:$PATH; python3 -I -c '${PYTHON}'`],
  [/\.go$/, each('gofmt -e')],
  [/\.(sh|bash)$/, each('bash -O extglob -n')],
];

const isChecked = (path: string) =>
  STRICT_JSON.test(path) || languageOf(path) === 'javascript' || IN_SANDBOX.some(([name]) => name.test(path));

/** Parses the files that a round changed. A file that did not parse before is no regression. */
export async function checkSyntax(site: Site, base: Files, changes: Change[]): Promise<string[]> {
  const paths = changes
    .filter(({ path, status }) => status !== 'deleted' && isChecked(path) && !EXEMPT.test(path))
    .map(({ path }) => path);
  if (paths.length === 0) return [];

  const finish = site.begin('syntax', 'Syntax of the changed files');
  const errors = await errorsIn(site, site.files, paths);
  const before = await errorsIn(site, base, [...errors.keys()].filter(base.has));
  await finish(errors.size === 0, [...errors].map(([path, error]) => `${path}: ${error}`).join('\n'));
  return [...errors].filter(([path]) => !before.has(path)).map(([path, error]) => `Syntax error in ${path}: ${error}`);
}

async function errorsIn(site: Site, files: Files, paths: string[]): Promise<Map<string, string>> {
  const errors = new Map<string, string>();
  for (const path of paths) {
    const error = await parseHere(path, await files.text(path));
    if (error) errors.set(path, error);
  }
  for (const [name, script] of IN_SANDBOX) {
    const matching = paths.filter((path) => name.test(path));
    for (let from = 0; from < matching.length; from += BATCH) {
      const batch = matching.slice(from, from + BATCH);
      const texts = await Promise.all(batch.map(files.text));
      const stdin = Buffer.from(texts.map((text) => `${text.replaceAll('\0', '')}\0`).join(''));
      const { stdout } = await site.sandbox().transfer(script, { stdin, maxBytes: 2 ** 20 });
      for (const [, place, error = ''] of stdout.toString().matchAll(/\0(\d+) ([^\0]*)/g)) {
        const path = batch[Number(place)];
        if (path) errors.set(path, error.trim().replaceAll('<standard input>:', 'line '));
      }
    }
  }
  return errors;
}

/** Parsing runs none of the project's code, so it needs no sandbox, and costs no process. */
async function parseHere(path: string, text: string): Promise<string | undefined> {
  try {
    if (STRICT_JSON.test(path) && text) JSON.parse(text);
    if (languageOf(path) !== 'javascript') return undefined;
    const { parse } = await import('@babel/parser');
    const dialect: ParserPlugin[] = /\.[cm]?ts$/.test(path)
      ? ['typescript']
      : [path.endsWith('.tsx') ? 'typescript' : 'flow', 'jsx'];
    // What Babel can recover from is left to the project's own tools, which know its dialect.
    parse(text, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      plugins: [...dialect, 'decorators', 'decoratorAutoAccessors', 'exportDefaultFrom'],
    });
    return undefined;
  } catch (error) {
    return error instanceof SyntaxError ? messageOf(error) : undefined;
  }
}
