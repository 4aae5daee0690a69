import { execFileSync } from 'node:child_process';
import { hash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lacks } from '../../../test/tools.ts';
import { folderWith, serveOnHost } from './harness.ts';

/** Serves one package to whoever has the token. Like GitLab, it keeps the tarball outside the registry's path. */
async function startRegistry(site) {
  const token = randomUUID();
  const manifest = { name: '@acme/greet', version: '1.0.0' };
  const source = folderWith({
    'package/package.json': JSON.stringify(manifest),
    'package/index.js': 'console.log("hello")',
  });
  const tarball = execFileSync('tar', ['cz', 'package'], { cwd: source });
  const { port, requests } = await serveOnHost(({ url, headers }, response) => {
    if (headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    if (url.endsWith('.tgz')) return response.end(tarball);
    const dist = { tarball: tarballUrl, integrity: `sha512-${hash('sha512', tarball, 'base64')}` };
    const versions = { '1.0.0': { ...manifest, dist } };
    const time = { '1.0.0': '2020-01-01T00:00:00.000Z' };
    response.end(JSON.stringify({ name: manifest.name, 'dist-tags': { latest: '1.0.0' }, versions, time }));
  }, site);
  const origin = `${site.tls ? 'https' : 'http'}://${site.address}:${port}`;
  const tarballUrl = `${origin}/files/@acme/greet-1.0.0.tgz`;
  return { url: `${origin}/npm/`, token, tarballUrl, requests };
}

/** The part of the contract that needs npm and pnpm. */
export function registries(open, site) {
  test.skipIf(lacks('pnpm')).each([
    ['HTTPS', site],
    ['HTTP', { address: site.address }],
  ])('npm and pnpm install over %s with a token that they never see, and cannot publish', async (_, where) => {
    const { url, token, tarballUrl, requests } = await startRegistry(where);
    const { sh, run } = await open({
      registries: [
        { url, scope: '@acme', token },
        { url, token: 'for other packages' },
      ],
      env: { CI: 'true' },
    });

    for (const [install, lockfile] of [
      ['npm install --no-audit', 'package-lock.json'],
      ['pnpm add', 'pnpm-lock.yaml'],
    ]) {
      const result = await run(`cd $(mktemp -d -p .); echo {} >package.json
        ${install} @acme/greet && node -r @acme/greet -e 0 && cat ${lockfile}`);
      expect(result).toMatchObject({ exitCode: 0, output: expect.stringContaining('hello') });
      expect(result.output).toContain(tarballUrl);
    }

    const publish = `cd $(mktemp -d); echo '{"name":"@acme/greet","version":"2.0.0"}' >package.json
      npm publish --${url.replace(/^\w+:/, '')}:_authToken=guess`;
    expect(await sh(publish)).toContain('401');
    const uploads = requests.filter(({ method }) => method === 'PUT');
    expect(uploads.map(({ headers }) => headers.authorization)).toEqual(['Bearer guess']);

    const everything = await run('env; cat /proc/[0-9]*/{environ,cmdline}; find ~ /tmp -type f -exec cat {} +', {
      maxBytes: 1e8,
    });
    expect(everything.output).toContain('@acme:registry');
    expect(everything.output.includes(token)).toBe(false);
  });

  test("a company's authority, given only to Node, is trusted by other tools too", async () => {
    const { port } = await serveOnHost((_request, response) => response.writeHead(404).end(), site);
    for (const name of ['GIT_SSL_CAINFO', 'SSL_CERT_FILE']) vi.stubEnv(name, '');
    vi.stubEnv('NODE_EXTRA_CA_CERTS', join(folderWith({ 'ca.pem': site.authority }), 'ca.pem'));
    onTestFinished(() => vi.unstubAllEnvs());
    const { sh } = await open({ allowHosts: [`${site.address}:${port}`] });
    const fetch = `git ls-remote https://${site.address}:${port}/shop`;
    expect(await sh(fetch)).toMatch(/repository .* not found/);
    expect(await sh(`env -u GIT_SSL_CAINFO ${fetch}`)).toContain('certificate');
  });
}
