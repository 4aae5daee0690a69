import { FINDING, LOCKFILES, manifest, serveRegistry } from '@pawl/test/advisories';
import { serve } from '@pawl/test/serve';
import { expect, test } from 'vitest';
import { auditDependencies } from '../src/audit.ts';
import { lacks, openGoal } from './goal.ts';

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
