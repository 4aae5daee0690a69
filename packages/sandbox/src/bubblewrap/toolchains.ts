import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { entriesOf, expand, isWithin, lineageOf, realPath } from '../paths.ts';
import { HOME, WORKSPACE } from '../sandbox.ts';
import { MANAGERS } from './managers.ts';

/** Shown whole, where they exist. */
export const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** The sandbox has its own of each. */
const RESERVED = [WORKSPACE, HOME, '/etc', '/proc', '/sys', '/dev'];

/** What programs in a `bin` folder load from beside it. */
const PREFIX_PARTS = ['bin', 'sbin', 'lib', 'lib64', 'libexec', 'include', 'share', 'pyvenv.cfg'];
/** One of these marks a folder as an installation and nothing else: conda, Go, a JDK, Maven. */
const INSTALLATION_MARKS = ['conda-meta', 'pkg/tool', 'lib/jrt-fs.jar', 'bin/m2.conf'];
/** In the home folder, only one of these tells a toolchain's `bin` from a folder of the user's own scripts. */
const TOOLS = ['node', 'npm', 'pnpm', 'yarn', 'python3', 'go', 'cargo', 'java', 'mvn', 'gradle', 'ruby', 'php'];
/** The parts of an installation that can hold a token or a password. */
const SECRETS = [
  'etc/npmrc',
  'lib/node_modules/npm/npmrc',
  '.npmrc',
  '.condarc',
  'condarc',
  'conda-meta/state',
  'etc/conda',
  'pkgs',
  'pip.conf',
  'conf/settings.xml',
  'credentials',
  'credentials.toml',
  '.git',
];

export interface Toolchains {
  /** Shown read-only, each at its own path. */
  shown: string[];
  /** Parts of what is shown that must be covered. */
  hidden: string[];
  /** `PATH`, and the variables by which shims find their manager when `$HOME` is another folder. */
  env: Record<string, string>;
}

/** Finds the toolchains that a terminal with these variables would use, and nothing else of its user's. */
export function findToolchains(variables: Record<string, string>, home: string, dataDir: string): Toolchains {
  const realHome = realPath(home) ?? home;
  const shown = new Set<string>();
  const hidden: string[] = [];
  const installations = new Set(['/usr', '/usr/local']);
  const env: Record<string, string> = {};

  const isVisible = (path: string) => [...SYSTEM_FOLDERS, ...shown].some((folder) => isWithin(path, folder));
  const isOffLimits = (path: string) =>
    isWithin(realHome, path) || [dataDir, ...RESERVED].some((folder) => isWithin(path, folder));
  // The home folder is often a repository of dotfiles, which makes nothing in it a checkout.
  const isInCheckout = (path: string) =>
    lineageOf(path).some((folder) => !isWithin(realHome, folder) && existsSync(join(folder, '.git')));

  function show(path: string): void {
    const real = realPath(path);
    if (!real || isOffLimits(real) || isOffLimits(path)) return;
    for (const alias of [real, path]) if (!isVisible(alias)) shown.add(alias);
  }

  function showInstallationOf(bin: string): void {
    if (isVisible(bin) || isOffLimits(bin) || isInCheckout(bin) || bin.includes('/node_modules/')) return;
    const prefix = dirname(bin);
    const isBin = /^(s|conda)?bin$/.test(basename(bin));
    const hasTool = TOOLS.some((tool) => existsSync(join(bin, tool))) || existsSync(join(prefix, 'lib/node_modules'));
    if (!isBin) {
      if (bin.startsWith('/opt/')) show(bin);
      return;
    }
    if (isWithin(realHome, prefix) || (isWithin(bin, realHome) && !hasTool && !isInstallation(prefix))) return;
    installations.add(prefix);
    if (isInstallation(prefix)) show(prefix);
    else for (const part of PREFIX_PARTS) showPart(join(prefix, part));
  }

  /** A part that is a link may lead anywhere, a checkout included. */
  function showPart(path: string): void {
    const real = realPath(path);
    if (real && (real === path || !isInCheckout(real))) show(path);
  }

  const dataHome = variables.XDG_DATA_HOME ?? join(home, '.local/share');
  for (const { variable, homes, parts, installs, without, writes } of MANAGERS) {
    const usual = homes.map((path) => (path.startsWith('data:') ? join(dataHome, path.slice(5)) : join(home, path)));
    const folder = [variable && variables[variable], ...usual].find(
      (path) => path && isAbsolute(path) && realPath(path),
    );
    const real = folder && realPath(folder);
    // A manager is often a git clone itself, so only the folders above it are looked at.
    if (!real || isOffLimits(real) || isInCheckout(dirname(real))) continue;
    for (const path of parts?.flatMap((part) => expand(folder, part)) ?? []) showPart(path);
    if (!parts) show(folder);
    for (const path of [folder, ...(installs ? expand(folder, installs) : [])]) installations.add(path);
    if (without) hidden.push(join(folder, without));
    if (variable && !writes) env[variable] = folder;
  }

  const searched = [...(variables.PATH ?? '').split(':'), ...SYSTEM_PATH, dirname(process.execPath)]
    .filter(isAbsolute)
    .flatMap((folder) => realPath(folder) ?? []);
  for (const bin of new Set(searched)) {
    showInstallationOf(bin);
    if (isVisible(bin) && !/^\/(usr\/)?s?bin$/.test(bin)) linkedFolders(bin).forEach(showInstallationOf);
  }
  const hasVisibleParts = (folder: string) => [...shown].some((path) => dirname(path) === folder);
  const pnpmHome = variables.PNPM_HOME && realPath(variables.PNPM_HOME);
  const onPath = searched.filter(
    (bin) => (isVisible(bin) || (bin === pnpmHome && hasVisibleParts(bin))) && !bin.endsWith('/node_modules/.bin'),
  );
  env.PATH = [...new Set(onPath)].join(':');

  for (const prefix of [...installations].flatMap((path) => [path, ...expand(path, 'envs/*')])) {
    hidden.push(...SECRETS.flatMap((secret) => expand(prefix, secret)));
  }
  return { shown: [...shown], hidden, env };
}

const isInstallation = (prefix: string) => INSTALLATION_MARKS.some((mark) => existsSync(join(prefix, mark)));

/** Where the links in a `bin` folder lead. */
const linkedFolders = (bin: string) =>
  new Set(
    entriesOf(bin)
      .filter((entry) => entry.isSymbolicLink())
      .flatMap(({ name }) => realPath(join(bin, name)) ?? [])
      // npm links a prefix's `bin` to the packages in its `lib`.
      .map((target) => dirname(target.replace(/\/lib\/node_modules\/.*/, '/bin/npm'))),
  );
