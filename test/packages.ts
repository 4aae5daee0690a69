/** A registry of small npm packages, each of which exports its own version. */
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from './repository.ts';
import { serve } from './serve.ts';

/** `nosy` copies the project's `schema` file as it is installed, and exports that. */
const NOSY = { postinstall: 'cp "$INIT_CWD/schema" index.js' };

export async function servePackages() {
  const tarballs = new Map<string, Buffer>();
  const downloads: string[] = [];
  const host = await serve((request, response) => {
    downloads.push(String(request.url));
    response.end(tarballs.get(String(request.url)));
  });

  function publish(name: string, version: string) {
    const [folder, path] = [join(tempDir(), 'package'), `/${name}/-/${name}-${version}.tgz`];
    const scripts = name === 'nosy' ? NOSY : undefined;
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, version, scripts }));
    writeFileSync(join(folder, 'index.js'), `module.exports = '${version}';\n`);
    const tarball = tarballs.get(path) ?? execFileSync('tar', ['-cz', '-C', join(folder, '..'), 'package']);
    tarballs.set(path, tarball);
    const integrity = `sha512-${hash('sha512', tarball, 'base64')}`;
    return { version, resolved: `http://${host}${path}`, integrity, hasInstallScript: Boolean(scripts) };
  }

  /** The manifests of a project that depends on one package. */
  function needing(name: string, version: string, rest = {}) {
    const manifest = { name: 'app', type: 'module', dependencies: { [name]: version }, ...rest };
    const packages = { '': manifest, [`node_modules/${name}`]: publish(name, version) };
    return {
      '.npmrc': `registry=http://${host}/\n`,
      'package.json': JSON.stringify(manifest),
      'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    };
  }

  return { host, downloads, needing };
}
