import { dirname, join } from 'node:path';
import ini from 'ini';
import { CA_VARIABLES, REGISTRY_VARIABLES, withoutCredentials } from '../toolchain.ts';
import { realPath, textIn } from './paths.ts';

/** The user's choice of registries and certificates. It is rebuilt from named settings, so no token comes along. */
export interface Registries {
  env: Record<string, string>;
  npmrc: string;
  /** Files of certificates, by the path in the sandbox at which `env` expects each. */
  certificates: Record<string, string>;
  /** Each registry's `HOST:PORT`. */
  hosts: string[];
}

const NPM_SETTING = /^((@[\w.-]+:)?registry|strict-ssl|cafile)$/;
const PIP_SETTINGS = { 'index-url': 'PIP_INDEX_URL', 'extra-index-url': 'PIP_EXTRA_INDEX_URL', cert: 'PIP_CERT' };
const CERTIFICATE = /-----BEGIN ((?:TRUSTED )?CERTIFICATE)-----[^-]+-----END \1-----/g;

export function findRegistries(variables: Record<string, string>, home: string): Registries {
  const { cafile, ...npm } = npmSettings(variables, home);
  const given: Record<string, string | undefined> = {
    ...pipVariables(variables, home),
    npm_config_cafile: cafile,
    ...variables,
  };

  const env: Record<string, string> = {};
  for (const name of REGISTRY_VARIABLES) if (given[name] !== undefined) env[name] = given[name];
  const urls = [...Object.values(env), ...Object.values(npm)].join(' ').match(/https?:\/\/[^\s,|]+/g) ?? [];
  const hosts = urls
    .flatMap((url) => URL.parse(url) ?? [])
    .map(({ hostname, port, protocol }) => `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`);

  const certificates: Record<string, string> = {};
  for (const [file, names] of Map.groupBy(CA_VARIABLES, (name) => given[name])) {
    // A bundle can hold a private key beside its certificates.
    const found = file && textIn(file)?.match(CERTIFICATE);
    if (!found) continue;
    const path = `/etc/pawl-ca-${Object.keys(certificates).length}.pem`;
    certificates[path] = `${found.join('\n')}\n`;
    for (const name of names) env[name] = path;
  }
  return { env, npmrc: ini.stringify(npm), certificates, hosts };
}

const readIni = (file: string | undefined): Record<string, unknown> => ini.parse((file && textIn(file)) || '');

function npmSettings(variables: Record<string, string>, home: string): Record<string, string> {
  const node = (variables.PATH ?? '')
    .split(':')
    .map((bin) => realPath(join(bin, 'node')))
    .find(Boolean);
  const files = [
    '/etc/npmrc',
    node && join(dirname(node), '../etc/npmrc'),
    variables.npm_config_userconfig ?? variables.NPM_CONFIG_USERCONFIG ?? join(home, '.npmrc'),
  ];
  return Object.fromEntries(
    files
      .flatMap((file) => Object.entries(readIni(file)))
      .filter(([name]) => NPM_SETTING.test(name))
      .map(([name, value]) => [name, withoutCredentials(String(value))]),
  );
}

function pipVariables(variables: Record<string, string>, home: string): Record<string, string> {
  const files = [
    '/etc/pip.conf',
    join(home, '.pip/pip.conf'),
    join(variables.XDG_CONFIG_HOME ?? join(home, '.config'), 'pip/pip.conf'),
    variables.PIP_CONFIG_FILE,
  ];
  const settings: Record<string, unknown> = Object.assign({}, ...files.map((file) => readIni(file).global));
  return Object.fromEntries(
    Object.entries(PIP_SETTINGS)
      .filter(([setting]) => settings[setting])
      .map(([setting, variable]) => [variable, withoutCredentials(String(settings[setting]))]),
  );
}
