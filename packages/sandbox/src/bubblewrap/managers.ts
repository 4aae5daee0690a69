/** A version manager's folder, which a sandbox sees read-only at the path that its shims expect. */
interface Manager {
  /** The variable that moves the folder. */
  variable?: string;
  /** Its usual places: under the home folder, or under `$XDG_DATA_HOME` when they start with `data:`. */
  homes: string[];
  /** The only parts that are shown, where the folder also holds credentials or caches of the user's packages. */
  parts?: string[];
  /** Where its installations are, each of which may have settings that hold a token. */
  installs?: string;
  /** A part that is left out, because it would fail for want of writing to the folder. */
  without?: string;
  /** Set when the tool writes to this folder as it works, so that the variable must not point there in a sandbox. */
  writes?: true;
}

export const MANAGERS: Manager[] = [
  { variable: 'NVM_DIR', homes: ['.nvm', '.config/nvm'], installs: 'versions/node/*' },
  { variable: 'FNM_DIR', homes: ['data:fnm', '.fnm'], installs: 'node-versions/*/installation' },
  { variable: 'VOLTA_HOME', homes: ['.volta'], parts: ['bin', 'tools', 'layout.*'], installs: 'tools/image/*/*' },
  { variable: 'ASDF_DIR', homes: [] },
  { variable: 'ASDF_DATA_DIR', homes: ['.asdf'], installs: 'installs/*/*' },
  { variable: 'MISE_DATA_DIR', homes: ['data:mise'], installs: 'installs/*/*' },
  { variable: 'PYENV_ROOT', homes: ['.pyenv'], installs: 'versions/*', without: 'pyenv.d/exec/pip-rehash' },
  { variable: 'RBENV_ROOT', homes: ['.rbenv'], installs: 'versions/*' },
  { variable: 'RUSTUP_HOME', homes: ['.rustup'] },
  { variable: 'SDKMAN_DIR', homes: ['.sdkman'], parts: ['candidates'], installs: 'candidates/*/*' },
  { variable: 'UV_PYTHON_INSTALL_DIR', homes: ['data:uv/python'] },
  { variable: 'UV_TOOL_DIR', homes: ['data:uv/tools'], parts: ['*/bin', '*/lib', '*/pyvenv.cfg'], writes: true },
  {
    variable: 'PIPX_HOME',
    homes: ['data:pipx', '.local/pipx'],
    parts: ['shared', 'venvs/*/bin', 'venvs/*/lib', 'venvs/*/pyvenv.cfg'],
    writes: true,
  },
  { variable: 'CARGO_HOME', homes: ['.cargo'], parts: ['bin'], writes: true },
  { variable: 'BUN_INSTALL', homes: ['.bun'], parts: ['bin', 'install/global'], writes: true },
  {
    variable: 'PNPM_HOME',
    homes: ['data:pnpm'],
    parts: ['bin', 'pn*', 'node*', 'np*', 'global', '.tools', 'store/v*/links'],
    installs: 'nodejs/*',
    writes: true,
  },
  { variable: 'GOROOT', homes: [] },
  { variable: 'JAVA_HOME', homes: [] },
  { variable: 'DOTNET_ROOT', homes: [], parts: ['dotnet', 'host', 'packs', 'sdk*', 'shared', 'templates'] },
  { variable: 'HOMEBREW_PREFIX', homes: [], parts: ['bin', 'sbin', 'lib', 'include', 'share', 'opt', 'Cellar'] },
  { homes: ['go'], parts: ['bin'] },
  { homes: ['.deno'], parts: ['bin'] },
  { homes: ['.local'], parts: ['bin'] },
];
