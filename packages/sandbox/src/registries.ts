import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { accessFor, type Policy, urlAuthority } from '@pawl/proxy';
import ini from 'ini';
import { copyCertificates } from './certificates.ts';
import { realPath, textIn } from './paths.ts';
import type { SandboxSpec } from './sandbox.ts';
import { REGISTRY_VARIABLES, withoutCredentials } from './toolchain.ts';

/** Where a sandbox gets packages, and whom it trusts. All but the policy goes inside, and holds no token. */
export interface Network {
  policy: Policy;
  env: Record<string, string>;
  npmrc: string;
  /** Files of certificates, by the path in the sandbox at which `env` expects each. */
  certificates: Record<string, string>;
}

const NPM_SETTING = /^((@[\w.-]+:)?registry|strict-ssl|cafile)$/;
const PIP_SETTINGS = { 'index-url': 'PIP_INDEX_URL', 'extra-index-url': 'PIP_EXTRA_INDEX_URL', cert: 'PIP_CERT' };
const NPM_REGISTRY_VARIABLE = /^(p?npm_config|yarn)_.*registry/i;

/** The workspace's registries, over those of the user's own settings. Only named settings are read from those. */
export async function planNetwork(
  { settings, registries = [] }: SandboxSpec,
  variables: Record<string, string>,
  certificateFolder: string,
): Promise<Network> {
  const home = variables.HOME ?? homedir();
  const { cafile, ...npm } = npmSettings(variables, home);
  const given: Record<string, string | undefined> = {
    ...pipVariables(variables, home),
    npm_config_cafile: cafile,
    ...variables,
  };

  for (const { scope, url } of registries) npm[scope ? `${scope}:registry` : 'registry'] = url;
  const replacesDefault = registries.some(({ scope }) => !scope);
  const env: Record<string, string> = {};
  for (const name of REGISTRY_VARIABLES) {
    if (given[name] !== undefined && !(replacesDefault && NPM_REGISTRY_VARIABLE.test(name))) env[name] = given[name];
  }
  const urls = [...Object.values(env), ...Object.values(npm)].join(' ').match(/https?:\/\/[^\s,|]+/g) ?? [];
  const hosts = urls.flatMap((url) => URL.parse(url) ?? []).map(urlAuthority);

  const { policy, authority } = await accessFor([...settings.allowHosts, ...hosts], registries);
  const trust = copyCertificates(given, authority, certificateFolder);
  return { policy, env: { ...env, ...trust.env }, npmrc: ini.stringify(npm), certificates: trust.files };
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
