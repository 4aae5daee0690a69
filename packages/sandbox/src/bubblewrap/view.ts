import { lstatSync, readlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { entriesOf, expand, isWithin, realPath, statOf, textIn } from '../paths.ts';
import type { Network } from '../registries.ts';
import { HOME, SANDBOX_ID } from '../sandbox.ts';
import { VERSION_VARIABLES } from '../toolchain.ts';
import { findToolchains, SYSTEM_FOLDERS } from './toolchains.ts';

/** The only parts of `/etc` that are shown. The rest holds passwords and keys, which root could read. */
const ETC = [
  'alternatives',
  'ca-certificates/extracted',
  'crypto-policies',
  'debian_version',
  'fonts',
  'java*',
  'ld.so.cache',
  'ld-musl*',
  'localtime',
  'maven/logging',
  'maven/m2.conf',
  'mime.types',
  'os-release',
  'php*',
  'pki/ca-trust',
  'pki/java',
  'pki/tls/cert.pem',
  'pki/tls/certs',
  'protocols',
  'services',
  'ssl/cert.pem',
  'ssl/certs',
  'ssl/openssl.cnf',
];
/** Where people keep projects and settings among the system's programs. */
const NOT_PROGRAMS = ['/usr/src', '/usr/local/src', '/usr/local/etc', '/usr/local/var', '/usr/local/ssl/private'];

/** What a sandbox borrows from the machine. */
export interface View {
  /** Arguments for bubblewrap, all read-only. */
  mounts: string[];
  /** Paths in those mounts that must be covered with something blank. */
  covered: string[];
  env: Record<string, string>;
  /** Files made for the sandbox, by their path in it. */
  files: Record<string, string>;
  /** Files for the top of the sandbox's home folder, by name. */
  homeFiles: Record<string, string>;
}

/** Looks at the machine afresh each time, so that a toolchain or a token added since the last sandbox is noticed. */
export function viewOfMachine(variables: Record<string, string>, network: Network, dataDir: string): View {
  const home = variables.HOME ?? homedir();
  const realDataDir = realPath(dataDir) ?? dataDir;
  const toolchains = findToolchains(variables, home, realDataDir);

  const system = SYSTEM_FOLDERS.filter(realPath);
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const etc = ETC.flatMap((pattern) => expand('/etc', pattern)).filter(realPath);
  const shown = [...system.filter((path) => !links.includes(path)), ...etc, ...toolchains.shown];
  const hidden = [realDataDir, home, ...NOT_PROGRAMS, ...etc.flatMap(privateFiles), ...toolchains.hidden];

  return {
    mounts: [
      ...links.flatMap((path) => ['--symlink', readlinkSync(path), path]),
      ...shown.flatMap((path) => ['--ro-bind', path, path]),
    ],
    covered: exposures(hidden, shown),
    env: {
      ...Object.fromEntries(Object.entries(variables).filter(([name]) => VERSION_VARIABLES.includes(name))),
      ...toolchains.env,
      ...network.env,
      ...(toolchains.env.MISE_DATA_DIR && { MISE_GLOBAL_CONFIG_FILE: `${HOME}/.mise.toml` }),
    },
    files: {
      '/etc/passwd': `pawl:x:${SANDBOX_ID}:${SANDBOX_ID}::${HOME}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
      '/etc/group': `pawl:x:${SANDBOX_ID}:\nnogroup:x:65534:\n`,
      '/etc/hosts': '127.0.0.1 localhost sandbox\n::1 localhost\n',
      '/etc/nsswitch.conf': 'passwd: files\ngroup: files\nhosts: files\n',
      ...network.certificates,
    },
    homeFiles: {
      '.npmrc': network.npmrc,
      '.tool-versions': textIn(join(home, '.tool-versions')) ?? '',
      '.mise.toml': miseTools(join(variables.XDG_CONFIG_HOME ?? join(home, '.config'), 'mise/config.toml')),
    },
  };
}

/** Every place at which a mount would reveal a hidden path, under its own name or through a link. */
function exposures(hidden: string[], shown: string[]): string[] {
  const mounts = shown.map((path) => ({ path, source: realPath(path) ?? path }));
  const exposed = [...new Set(hidden.flatMap((path) => realPath(path) ?? []))].flatMap((real) =>
    mounts.filter(({ source }) => isWithin(real, source)).map(({ path, source }) => path + real.slice(source.length)),
  );
  return exposed.filter((path) => !exposed.some((other) => other !== path && isWithin(path, other)));
}

/** People do leave keys among their certificates. */
function privateFiles(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isSymbolicLink()) return [];
    const path = join(folder, entry.name);
    const isPublic = (statOf(path)?.mode ?? 0) & 0o004 && !/key(\.pem)?$|\.(p12|pfx|password)$/.test(entry.name);
    if (!isPublic) return [path];
    return entry.isDirectory() ? privateFiles(path) : [];
  });
}

/** Only the choice of versions: the rest of mise's settings can hold secret variables. */
function miseTools(file: string): string {
  try {
    const { tools } = parse(textIn(file) ?? '');
    return tools ? stringify({ tools }) : '';
  } catch {
    // mise cannot read it either, so it chooses no version in the user's terminal.
    return '';
  }
}
