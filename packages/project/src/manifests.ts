/** What an install depends on. Whatever is not known here is taken to read the project's sources. */

import { hash } from 'node:crypto';
import { parseJson } from '@pawl/proto/json';
import { z } from 'zod';
import type { Files } from './files.ts';

const REQUIREMENTS = String.raw`([\w.-]*(requirements|constraints)[\w.-]*|requirements/[\w.-]+)\.(txt|in)`;
const MANIFEST_NAMES = [
  String.raw`package\.(json5?|yaml)|package-lock\.json|npm-shrinkwrap\.json|\.npmrc|binding\.gyp|\.corepack\.env`,
  String.raw`pnpm-(lock|workspace)\.yaml|\.pnpmfile\.[cm]js|yarn\.lock|\.yarnrc(\.yml)?|\.yarnclean|bun\.lockb?`,
  String.raw`pyproject\.toml|setup\.(py|cfg)|(uv|poetry|pdm)\.lock|uv\.toml|Pipfile(\.lock)?|\.python-version`,
  REQUIREMENTS,
  String.raw`go\.(mod|sum|work(\.sum)?)|Cargo\.(toml|lock)|Gemfile(\.lock)?|composer\.(json|lock)|mix\.(exs|lock)`,
  String.raw`pom\.xml|(build|settings)\.gradle(\.kts)?|patches/.+\.patch`,
  // An install replaces or reads whatever a commit has in these.
  String.raw`(node_modules|\.venv|\.pnpm-store|\.yarn)(/.*)?`,
];
const MANIFEST = new RegExp(`(^|/)(${MANIFEST_NAMES.join('|')})$`, 's');

/** Equal for two commits exactly when their manifests and lockfiles are. */
export function manifestsOf({ entries }: Files): string {
  return hash('sha256', JSON.stringify(entries.filter(({ path }) => MANIFEST.test(path))));
}

const FLAGS = '( (-q|--[a-z-]+|--(omit|include|loglevel|reporter)=[a-z-]+))*';
const NODE_INSTALL = new RegExp(`^((npm|pnpm) (ci|install|i)|yarn( install)?)${FLAGS}$`);
const PIP_INSTALL = /^\.venv\/bin\/(python3? -m )?pip3? install (.*)$/;
const OTHER_STEP =
  /^(corepack enable|go mod download|cargo fetch( --locked)?|python3? -m venv( --system-site-packages)? \.venv)$/;

const LIFECYCLE = /^((pre|post)?(install|prepare|dependencies)|prepublish|pnpm:devPreinstall)$/;
const GIT_HOOKS_ONLY = /^(husky( install)?|simple-git-hooks)( \|\| (true|exit 0))?$/;
/** A dependency that is a path or a patch, or a setting that runs or copies the project's own files. */
const LOCAL_DEPENDENCY = /"((git\+)?file|link|portal|patch|exec):|":"(\.\.?|~)?\/|"\.\.?"|patchedDep|"injected"/;
const LOCAL_SETTING =
  /file:|link:|patch|inject|pnpmfile|configDep|yarn-path|script-?shell|node-?options|install-links|offline-mirror/i;
/** Each runs the project's own code in an install, or is a manifest that is not read here. */
const RUNS_CODE = /(^|\/)(binding\.gyp|\.pnpmfile\.[cm]js|\.yarnrc\.yml|package\.(json5|yaml))$/;
const MOST_PACKAGES = 200;

const Manifest = z.looseObject({ scripts: z.record(z.string(), z.string()).default({}) });

/** Whether a set-up is known to make the same install of any commit with these manifests. */
export async function readsOnlyManifests(files: Files, setup: string): Promise<boolean> {
  for (const step of setup.split('&&')) if (!(await stepIsPlain(files, step.trim()))) return false;
  return true;
}

async function stepIsPlain(files: Files, step: string): Promise<boolean> {
  const wanted = PIP_INSTALL.exec(step)?.[2];
  if (wanted !== undefined) return pipIsPlain(files, wanted);
  return NODE_INSTALL.test(step) ? nodeIsPlain(files) : OTHER_STEP.test(step);
}

async function nodeIsPlain(files: Files): Promise<boolean> {
  const named = (name: RegExp) => files.paths.filter((path) => name.test(path));
  const manifests = named(/(^|\/)package\.json$/);
  if (manifests.length > MOST_PACKAGES || named(RUNS_CODE).length > 0) return false;
  for (const path of named(/(^|\/)(\.npmrc|\.yarnrc|pnpm-workspace\.yaml)$/)) {
    if (LOCAL_SETTING.test(await files.text(path))) return false;
  }
  for (const path of manifests) if (!isPlainPackage(path, await files.text(path))) return false;
  return true;
}

function isPlainPackage(path: string, text: string): boolean {
  const manifest = Manifest.safeParse(parseJson(text)).data;
  if (!manifest) return false;
  const fields = Object.entries(manifest).filter(([name]) => /dependencies|^(overrides|resolutions|pnpm)$/i.test(name));
  // A workspace's command is linked only if its file is there.
  const linksCommands = path !== 'package.json' && (manifest.bin ?? manifest.directories) !== undefined;
  const runs = Object.entries(manifest.scripts).some(
    ([name, script]) => LIFECYCLE.test(name) && !GIT_HOOKS_ONLY.test(script),
  );
  return !linksCommands && !runs && !LOCAL_DEPENDENCY.test(JSON.stringify(fields));
}

/** Whether pip is asked only for names from an index, on its command line and in the files that this leads to. */
async function pipIsPlain(files: Files, wanted: string): Promise<boolean> {
  const included = new Set<string>();
  const isPlain = (text: string, folder: string) => {
    const rest = text
      .replace(/(^|\s)#.*|--hash=\S+|--(extra-)?index-url[= ]https?:\S+|(?<=^|\s)(-q|-U|--upgrade)(?=\s|$)/gm, ' ')
      .replace(/(?<=^|\s)-[rc] +(\S+)/g, (_, path) => included.add(folder + path) && ' ');
    return !/[/@$`]|(^|[\s'"])[-.]|\.(whl|zip|tar|tgz)\b/.test(rest);
  };
  if (/[;|&\n]/.test(wanted) || !isPlain(wanted, '')) return false;
  for (const path of included) {
    const text = MANIFEST.test(path) && files.has(path) && (await files.text(path));
    if (!text || !isPlain(text, path.replace(/[^/]*$/, ''))) return false;
  }
  return true;
}
