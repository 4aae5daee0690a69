/** An npm project with a vulnerable dependency, and the registry that says so. */
import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { serve } from './serve.ts';

export const FINDING = { package: 'leaky', severity: 'high', title: 'Prototype pollution' };
const integrityOf = (version: string) => `sha512-${hash('sha512', version, 'base64')}`;
export const manifest = { name: 'app', dependencies: { leaky: '^1.0.0' } };

/** A registry with one package, every version of which below `fixedIn` has an advisory. */
export function serveRegistry(fixedIn: string): Promise<string> {
  return serve(async (request, response) => {
    const send = (body: unknown) => response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
    if (request.url === '/-/npm/v1/security/advisories/bulk') {
      const body = await buffer(request);
      const { leaky = [] } = JSON.parse(String(request.headers['content-encoding'] ? gunzipSync(body) : body));
      const url = 'https://example.com/advisories/GHSA-aaaa-bbbb-cccc';
      const advisory = { id: 1, url, ...FINDING, vulnerable_versions: `<${fixedIn}`, cwe: [], cvss: { score: 7 } };
      return send(leaky.some((version: string) => version < fixedIn) ? { leaky: [advisory] } : {});
    }
    if (request.url !== '/leaky') return response.writeHead(404).end();
    const numbers = ['1.0.0', '1.0.1', '2.0.0'];
    const dist = (version: string) => ({
      tarball: `http://${request.headers.host}/leaky/-/leaky-${version}.tgz`,
      integrity: integrityOf(version),
    });
    return send({
      name: 'leaky',
      'dist-tags': { latest: '2.0.0' },
      versions: Object.fromEntries(
        numbers.map((version) => [version, { name: 'leaky', version, dist: dist(version) }]),
      ),
      time: Object.fromEntries(numbers.map((version) => [version, '2020-01-01T00:00:00Z'])),
    });
  });
}

export const LOCKFILES = {
  npm: {
    'package-lock.json': JSON.stringify({
      lockfileVersion: 3,
      packages: { '': manifest, 'node_modules/leaky': { version: '1.0.0', integrity: integrityOf('1.0.0') } },
    }),
  },
  pnpm: {
    'pnpm-lock.yaml': `lockfileVersion: '9.0'
settings: { autoInstallPeers: true, excludeLinksFromLockfile: false }
importers:
  .:
    dependencies:
      leaky: { specifier: ^1.0.0, version: 1.0.0 }
packages:
  leaky@1.0.0:
    resolution: { integrity: ${integrityOf('1.0.0')} }
snapshots:
  leaky@1.0.0: {}
`,
  },
};
