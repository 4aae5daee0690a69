import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createRuntimes } from '../src/index.ts';
import { toolchainVariables } from '../src/toolchain.ts';
import { folderWith, openSandbox, serveOnHost, testRuntimes } from './harness.ts';

const { runtimes } = testRuntimes();
const open = async (options) => openSandbox(await runtimes.pick('bubblewrap'), options);
const tool = (says) => `#!/bin/sh\necho "${says}"\n`;

test("only a terminal's toolchain variables are picked, less any password", () => {
  const env = { PATH: '/bin', NPM_TOKEN: 'x', OPENAI_API_KEY: 'x', HTTPS_PROXY: 'http://gate', NVM_DIR: '' };
  const GOPROXY = 'https://me:p@ss@go.example.com,https://token@b.example.com/@x|direct';
  expect(toolchainVariables({ ...env, GOPROXY, COREPACK_INTEGRITY_KEYS: '' })).toEqual({
    COREPACK_INTEGRITY_KEYS: '',
    PATH: '/bin',
    GOPROXY: 'https://go.example.com,https://b.example.com/@x|direct',
  });
});

describe.each(['actor', 'verifier'])("the %s, in a developer's home", (role) => {
  const TOOLS = {
    '.nvm/versions/node/v22/bin/from-nvm': tool('nvm'),
    '.local/share/fnm/node-versions/v22/installation/bin/from-fnm': tool('fnm'),
    '.volta/bin/from-volta': '#!/bin/sh\nexec "$VOLTA_HOME/tools/image/node/22/bin/real"',
    '.asdf/shims/from-asdf': '#!/bin/sh\nexec "$ASDF_DATA_DIR/installs/$(tr " " / <~/.tool-versions)/bin/real"',
    '.local/share/mise/shims/from-mise': '#!/bin/sh\ngrep -o mise "$MISE_GLOBAL_CONFIG_FILE"',
    '.local/share/pnpm/pnpm': tool('pnpm'),
    '.sdkman/candidates/maven/3/bin/from-sdkman': tool('sdkman'),
    '.cargo/bin/from-cargo': tool('cargo'),
    '.local/bin/from-local': tool('local'),
    '.npm-global/bin/from-npm': '#!/bin/sh\nexec "$(dirname "$0")/../lib/node_modules/real"',
    'go/bin/from-go': tool('go'),
    'miniconda3/bin/from-conda': tool('conda'),
    'tools/ruby-3/bin/ruby': tool('unpacked'),
  };
  const SUPPORT = {
    '.git/HEAD': '',
    '.nvm/.git/HEAD': '',
    '.volta/tools/image/node/22/bin/real': tool('volta'),
    '.asdf/installs/lua/5/bin/real': tool('asdf'),
    '.npm-global/lib/node_modules/real': tool('npm'),
    '.tool-versions': 'lua 5',
    '.config/mise/config.toml': '[env]\nTOKEN = "SECRET"\n[tools]\nlua = "mise"',
    '.local/share/uv/python/cpython-3/bin/python': tool('uv'),
    'miniconda3/conda-meta/history': '',
    'ca.pem':
      '-----BEGIN PRIVATE KEY-----\nSECRET\n-----END PRIVATE KEY-----\n-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----',
    '.npmrc': '@acme:registry=https://me:SECRET@npm.example.com/\n//npm.example.com/:_authToken=SECRET',
    '.config/pip/pip.conf': '[global]\nindex-url = https://me:SECRET@pypi.example.com/simple',
    'shop/.git/HEAD': '',
  };
  const SECRETS = [
    '.ssh/id_ed25519',
    '.cargo/credentials.toml',
    '.npm-global/etc/npmrc',
    '.nvm/versions/node/v22/etc/npmrc',
    '.volta/tools/image/node/22/etc/npmrc',
    '.asdf/installs/lua/5/etc/npmrc',
    '.sdkman/candidates/maven/3/conf/settings.xml',
    '.local/share/keyrings/login',
    '.local/share/uv/credentials/credentials.toml',
    '.local/share/pnpm/store/v10/files/private',
    '.pyenv/pawl-data/server.json',
    'miniconda3/.condarc',
    'miniconda3/envs/work/conda-meta/state',
    'go/src/private/main.go',
    'tools/ruby-3/etc/gemrc',
    'bin/deploy',
    'Downloads/statement',
    'shop/bin/node',
    'shop/node_modules/.bin/tsc',
    'unversioned/node_modules/.bin/tsc',
    'unversioned/bin/run',
  ];

  async function openInHome() {
    const home = folderWith({ ...TOOLS, ...SUPPORT, ...Object.fromEntries(SECRETS.map((path) => [path, 'SECRET'])) });
    symlinkSync(join(home, '.local/share/uv/python/cpython-3/bin/python'), join(home, '.local/bin/from-uv'));
    symlinkSync(join(home, 'shop/bin/node'), join(home, '.local/bin/linked'));
    const folders = [...Object.keys(TOOLS), ...SECRETS].map((path) => join(home, dirname(path)));
    const toolchain = {
      HOME: home,
      PATH: [home, dirname(home), '/', '.', '', ...folders].join(':'),
      PNPM_HOME: join(home, '.local/share/pnpm'),
      SSL_CERT_FILE: join(home, 'ca.pem'),
    };
    const runtime = await createRuntimes({ dataDir: join(home, '.pyenv/pawl-data') }).pick('auto');
    return { home, ...(await openSandbox(runtime, { role, toolchain })) };
  }

  test("runs every manager's tools, and can change none", async () => {
    const { sh, home } = await openInHome();
    const names = ['nvm', 'fnm', 'volta', 'asdf', 'mise', 'sdkman', 'cargo', 'local', 'npm', 'go', 'conda', 'uv'];
    const output = await sh(`${names.map((name) => `from-${name}`).join('; ')}; pnpm; ruby`);
    expect(output.split('\n')).toEqual([...names, 'pnpm', 'unpacked']);
    expect(await sh(`find ${home} -type f -writable`)).toBe('');
  });

  test('gets the registries and certificates, and no secret, whatever is on PATH', async () => {
    const { sh, home } = await openInHome();
    expect(await sh('cat ~/.npmrc "$SSL_CERT_FILE"; echo $PIP_INDEX_URL')).toMatch(
      /npm\.example\.com.*AAAA.*pypi\.example\.com/s,
    );
    expect(
      await sh(`grep -rls SECRET ${home} ~ /etc/*.pem; env | grep SECRET; cat ${home}/.local/bin/linked 2>/dev/null`),
    ).toBe('');
  });
});

test("npm installs from the user's registry on the host, without their token", async () => {
  const source = folderWith({
    'package/package.json': '{"name":"greet","version":"1.0.0"}',
    'package/index.js': 'console.log("hello")',
  });
  execFileSync('tar', ['czf', 'greet.tgz', 'package'], { cwd: source });
  const registry = await serveOnHost(({ url, headers }, response) => {
    const version = { name: 'greet', version: '1.0.0', dist: { tarball: `http://${headers.host}/greet.tgz` } };
    const document = { name: 'greet', 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': version } };
    response.end(url === '/greet.tgz' ? readFileSync(join(source, url)) : JSON.stringify(document));
  });
  const origin = `//127.0.0.1:${registry.port}/`;
  const HOME = folderWith({ '.npmrc': `\uFEFFregistry = http:${origin}\r\n${origin}:_authToken=SECRET\r\n` });

  const { sh } = await open({ toolchain: { HOME, PATH: process.env.PATH } });
  expect(await sh('npm install --silent --no-audit greet && node -r greet -e 0')).toBe('hello');
  expect(registry.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
});

const WHEEL = `mkdir x-1.dist-info; cd x-1.dist-info; touch RECORD
printf 'Metadata-Version: 2.1\nName: x\nVersion: 1\n' >METADATA; printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\n' >WHEEL
cd ..; python3 -m zipfile -c x-1-py3-none-any.whl x-1.dist-info`;

test.for([
  ['cargo -V', 'cargo new -q app && cd app && cargo check -q'],
  ['go version', 'go mod init app && go mod tidy && go env -w GOFLAGS=-mod=mod'],
  ['python3 -m pip -V', `${WHEEL} && PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --no-index x-1*.whl`],
])(
  'where `%s` works on the machine, it is the same inside, and can write what it needs',
  async ([version, work], { skip }) => {
    const outside = spawnSync(version, { shell: true, encoding: 'utf8', cwd: '/' });
    skip(outside.status !== 0);
    const { sh, run } = await open();
    expect(await sh(version)).toBe(outside.stdout.trim());
    expect(await run(work)).toMatchObject({ exitCode: 0 });
  },
);
