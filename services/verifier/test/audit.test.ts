import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { auditDependencies } from '../src/audit.ts';
import { lacks, openGoal } from './goal.ts';
import { serve } from './server.ts';

const FINDING = { package: 'leaky', severity: 'high', title: 'Prototype pollution' };
const integrityOf = (version: string) => `sha512-${hash('sha512', version, 'base64')}`;
const manifest = { name: 'app', dependencies: { leaky: '^1.0.0' } };

/** A registry with one package, every version of which below `fixedIn` has an advisory. */
function serveRegistry(fixedIn: string): Promise<string> {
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

const LOCKFILES = {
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

function projectOn(host: string, tool: keyof typeof LOCKFILES = 'npm') {
  const registry = `http://${host}/`;
  const env = { npm_config_registry: registry, NPM_CONFIG_REGISTRY: registry, pnpm_config_registry: registry };
  return openGoal({ 'package.json': JSON.stringify(manifest), ...LOCKFILES[tool] }, { allowHosts: [host], env });
}

for (const tool of ['npm', 'pnpm'] as const) {
  test.skipIf(lacks(tool))(`${tool} reports a finding, and fixes it in the lockfile alone`, async () => {
    const { bench, start } = await projectOn(await serveRegistry('1.0.1'), tool);
    const { report, tree } = (await auditDependencies(bench, start, 'fix')) ?? {};
    expect(report).toEqual({ tool, skipped: null, findings: [FINDING] });

    const [lockfile = ''] = Object.keys(LOCKFILES[tool]);
    expect(await bench.mirror.changes(start, String(tree))).toEqual([{ path: lockfile, status: 'modified' }]);
    expect(String(await bench.mirror.read(String(tree), lockfile, 10_000))).toContain('1.0.1');
  });
}

test('a fix that would break a declared range is not made', async () => {
  const { bench, start } = await projectOn(await serveRegistry('2.0.0'));
  expect(await auditDependencies(bench, start, 'fix')).toMatchObject({ report: { findings: [FINDING] }, tree: null });
});

test('a report alone changes nothing', async () => {
  const { bench, start } = await projectOn(await serveRegistry('1.0.1'));
  expect(await auditDependencies(bench, start, 'report')).toMatchObject({
    report: { findings: [FINDING] },
    tree: null,
  });
});

test('an endpoint that fails is asked once, and the audit is skipped with the cause', async () => {
  const asked: unknown[] = [];
  const host = await serve((request, response) => asked.push(request.url) && response.writeHead(503).end());
  const { bench, start } = await projectOn(host);
  const { report } = (await auditDependencies(bench, start, 'fix')) ?? {};
  expect(report).toMatchObject({ skipped: expect.stringContaining('503'), findings: [] });
  expect(asked).toEqual([...new Set(asked)]);
});

test('no sandbox is opened without a lockfile, and there is no audit without a manifest', async () => {
  const unlocked = await openGoal({ 'package.json': JSON.stringify(manifest) });
  const audit = await auditDependencies(unlocked.bench, unlocked.start, 'fix');
  expect(audit?.report.skipped).toBe('There is no lockfile to audit.');
  expect(unlocked.sandboxesOpened()).toBe(0);

  const other = await openGoal({ 'go.mod': '' });
  expect(await auditDependencies(other.bench, other.start, 'fix')).toBeNull();
});
