import { execFileSync } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listen } from '../git-server.ts';
import { tempDir } from '../repository.ts';

/** An npm registry that answers only to its token. Its one package is the `postgres` driver, as `@acme/postgres`. */
export async function serveRegistry(host: string) {
  const folder = tempDir();
  const manifestFile = join(folder, 'package/package.json');
  cpSync(new URL('../node_modules/postgres', import.meta.url), join(folder, 'package'), {
    recursive: true,
    dereference: true,
  });
  const { version, type, main, exports } = JSON.parse(readFileSync(manifestFile, 'utf8'));
  const manifest = { name: '@acme/postgres', version, type, main, exports };
  writeFileSync(manifestFile, JSON.stringify(manifest));
  const tarball = execFileSync('tar', ['-czf', '-', 'package'], { cwd: folder, maxBuffer: 1 << 26 });

  const registry = { url: '', version, token: randomBytes(16).toString('hex'), downloads: 0 };
  const tarballPath = `/@acme/postgres/-/postgres-${version}.tgz`;
  registry.url = await listen(
    (request, response) => {
      if (request.headers.authorization !== `Bearer ${registry.token}`) return response.writeHead(401).end();
      const path = decodeURIComponent(request.url);
      if (path === tarballPath) {
        registry.downloads += 1;
        return response.end(tarball);
      }
      if (path !== '/@acme/postgres') return response.writeHead(404).end();
      const dist = { tarball: registry.url + tarballPath, integrity: `sha512-${hash('sha512', tarball, 'base64')}` };
      response.setHeader('content-type', 'application/json').end(
        JSON.stringify({
          name: manifest.name,
          'dist-tags': { latest: version },
          versions: { [version]: { ...manifest, dist } },
          time: { [version]: '2020-01-01T00:00:00Z' },
        }),
      );
    },
    { host },
  );
  return registry;
}
