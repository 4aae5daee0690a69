import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Files } from '@pawl/project';
import { parseJson } from '@pawl/proto/json';
import { z } from 'zod';

const RUNNER_CONFIG =
  /(^|\/)((jest|vitest|karma|ava|playwright)\.(config|workspace|setup|conf)\b.*|\.mocharc.*|mocha\.opts|\.taprc|\.?pytest\.(ini|toml)|noxfile\.py|(site|user)customize\.py|[^/]*\.pth|\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]js|turbo\.json|\.cargo\/config(\.toml)?)$/;
/** Files that would be loaded in place of a runner. */
const IMPOSTOR = /(^|\/)node_modules\/|^(src\/)?(_?pytest|unittest|pluggy)(\.py$|\/)|^\.venv\//;
const MAKEFILE = /(^|\/)((GNU)?[Mm]akefile|[^/]*\.mk)$/;
/** A command names the code under test as often as its checks, so only names like these count. */
const CHECKING_NAME =
  /(^|[/._-])((run|self|unit)?tests?|specs?|checks?|verify|validate|accept(ance)?|smoke|e2e|bench(marks?)?|expected|golden)($|[/._-])|(^|\/)(ci|run)\.(ba)?sh$/i;
const INSTALL_HOOKS = ['preinstall', 'install', 'postinstall', 'prepare'];
const RUNNER_FIELDS = ['jest', 'mocha', 'vitest', 'ava', 'tap'];
const PYTEST_SECTION = /^\[(?:tool[.:])?pytest[^\]\n]*\].*(?:\n(?!\[).*)*/gm;

const Manifest = z.looseObject({ scripts: z.record(z.string(), z.string()).catch({}) });
type Manifest = z.infer<typeof Manifest>;

const parseManifest = (text: string) => Manifest.safeParse(parseJson(text)).data;

const wordsOf = (text: string) => text.split(/[\s'"`=;&|<>(),]+/).filter(Boolean);

/** The scripts that a command can lead to. */
function scriptsReached(command: string, scripts: Manifest['scripts']): string[] {
  const reached = new Set(wordsOf(command));
  for (const word of reached) {
    const names = word.endsWith('*')
      ? Object.keys(scripts).filter((name) => name.startsWith(word.replace(/\*+$/, '')))
      : [word];
    for (const name of names.filter((each) => Object.hasOwn(scripts, each))) {
      for (const next of [name, `pre${name}`, `post${name}`, ...wordsOf(scripts[name] ?? '')]) reached.add(next);
    }
  }
  return [...reached];
}

/** How some commands are run, apart from the code and the tests. */
export interface Harness {
  /** The checking scripts that the commands name, whether or not they exist. */
  named: string[];
  has(path: string): boolean;
  /** A file that is only partly harness, with that part as it was. Undefined when that part is unchanged. */
  rewind(path: string, before: string, after: string): string | undefined;
}

export async function harnessOf(commands: string[], files: Files): Promise<Harness> {
  const command = commands.join('\n');
  const words = scriptsReached(command, parseManifest(await files.text('package.json'))?.scripts ?? {});
  const usesMake = words.includes('make');
  const named = new Set<string>();
  const collect = (list: string[]) => {
    for (const [index, word] of list.entries()) {
      const path = posix.normalize(word);
      const loaded = /^(--require|--import|--config|--loader|--setupFiles)$/.test(list[index - 1] ?? '');
      const isFile = files.has(path) || /^[\w./-]+\.(sh|[cm]?[jt]s|py)$/.test(path);
      if (isFile && (loaded || CHECKING_NAME.test(path))) named.add(path);
    }
  };
  collect(words);
  if (usesMake) collect(wordsOf(await files.text('Makefile')));
  for (const path of named) {
    const text = await files.text(path);
    if (/\.(sh|bash)$/.test(path) || /^#!.*sh\b/.test(text)) collect(wordsOf(text));
  }

  return {
    named: [...named],
    has: (path) =>
      named.has(path) || RUNNER_CONFIG.test(path) || IMPOSTOR.test(path) || (usesMake && MAKEFILE.test(path)),
    rewind(path, before, after) {
      const name = posix.basename(path);
      if (name === 'package.json') return rewindManifest(words.join(' '), before, after);
      if (/^vite\.config\./.test(name))
        return /\btest\s*:/.test(before + after) ? before || 'export default {};' : undefined;
      return /^(pyproject\.toml|setup\.cfg|tox\.ini)$/.test(name)
        ? rewindPart(PYTEST_SECTION, before, after)
        : undefined;
    },
  };
}

/** Keeps the new dependencies, as the new code needs them, and new scripts that nothing runs by itself. */
function rewindManifest(command: string, beforeText: string, afterText: string): string | undefined {
  const [before, after] = [beforeText, afterText].map(parseManifest);
  if (!before || !after) return undefined;
  const scripts = { ...after.scripts };
  for (const name of scriptsReached([command, ...INSTALL_HOOKS].join(' '), before.scripts)) {
    const isHook = INSTALL_HOOKS.includes(name) || Object.hasOwn(before.scripts, name.replace(/^(pre|post)/, ''));
    if (Object.hasOwn(before.scripts, name)) scripts[name] = before.scripts[name] ?? '';
    else if (isHook) delete scripts[name];
  }
  const fields = Object.fromEntries(RUNNER_FIELDS.map((field) => [field, before[field]]));
  const rewound = JSON.stringify({ ...after, ...fields, scripts }, null, 2);
  return isDeepStrictEqual(JSON.parse(rewound), after) ? undefined : rewound;
}

export function rewindPart(part: RegExp, before: string, after: string): string | undefined {
  const [was, is] = [before, after].map((text) => (text.match(part) ?? []).map((each) => each.trim()).join('\n'));
  return was === is ? undefined : `${after.replace(part, '')}\n${was}\n`;
}
