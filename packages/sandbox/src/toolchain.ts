/** Where toolchains are. The sandbox gets only those of these that it has a use for. */
const LOCATIONS = [
  'PATH',
  'HOME',
  'XDG_CONFIG_HOME',
  'XDG_DATA_HOME',
  'ASDF_DATA_DIR',
  'ASDF_DIR',
  'BUN_INSTALL',
  'CARGO_HOME',
  'DOTNET_ROOT',
  'FNM_DIR',
  'GOROOT',
  'HOMEBREW_PREFIX',
  'JAVA_HOME',
  'MISE_DATA_DIR',
  'NVM_DIR',
  'PIPX_HOME',
  'PNPM_HOME',
  'PYENV_ROOT',
  'RBENV_ROOT',
  'RUSTUP_HOME',
  'SDKMAN_DIR',
  'UV_PYTHON_INSTALL_DIR',
  'UV_TOOL_DIR',
  'VOLTA_HOME',
  'NPM_CONFIG_USERCONFIG',
  'npm_config_userconfig',
  'PIP_CONFIG_FILE',
];

/** Which of the installed versions to use. */
export const VERSION_VARIABLES = ['PYENV_VERSION', 'RBENV_VERSION', 'RUSTUP_TOOLCHAIN', 'GOTOOLCHAIN'];

/** Where packages come from, and the public keys that vouch for them. */
export const REGISTRY_VARIABLES = [
  'NPM_CONFIG_REGISTRY',
  'npm_config_registry',
  'pnpm_config_registry',
  'COREPACK_NPM_REGISTRY',
  'COREPACK_INTEGRITY_KEYS',
  'YARN_REGISTRY',
  'YARN_NPM_REGISTRY_SERVER',
  'PIP_INDEX_URL',
  'PIP_EXTRA_INDEX_URL',
  'UV_DEFAULT_INDEX',
  'UV_INDEX_URL',
  'UV_EXTRA_INDEX_URL',
  'GOPROXY',
  'GOSUMDB',
];

/** Each names a file of certificates. */
export const CA_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'NIX_SSL_CERT_FILE',
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
  'PIP_CERT',
  'GIT_SSL_CAINFO',
  'CARGO_HTTP_CAINFO',
  'NPM_CONFIG_CAFILE',
  'npm_config_cafile',
];

export const withoutCredentials = (urls: string): string => urls.replace(/(?<=:\/\/)[^/\s]*@/g, '');

/** Picks from a terminal's environment what locates its toolchains, registries and certificates. No secret is kept. */
export function toolchainVariables(env: Record<string, string | undefined>): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const name of [...LOCATIONS, ...VERSION_VARIABLES, ...REGISTRY_VARIABLES, ...CA_VARIABLES]) {
    const value = env[name];
    // Corepack alone tells an empty setting from none.
    const isSet = value || (value === '' && name === 'COREPACK_INTEGRITY_KEYS');
    if (isSet && !value.includes('\0')) picked[name] = withoutCredentials(value);
  }
  return picked;
}
