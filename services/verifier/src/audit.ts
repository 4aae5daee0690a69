import { type PackageManager, packageManagerAt } from '@pawl/project';
import type { AuditReport } from '@pawl/proto';
import { parseJson } from '@pawl/proto/json';
import type { Sandbox } from '@pawl/sandbox';
import { capture, checkOut } from '@pawl/tree';
import { z } from 'zod';
import type { Bench } from './bench.ts';
import { ending } from './wording.ts';

type Finding = AuditReport['findings'][number];

const AUDIT_SECONDS = 45;
const FIX_SECONDS = 300;
const MOST_FINDINGS = 200;
const SEVERITIES = ['critical', 'high', 'moderate', 'low', 'info'];

/** A registry with no audit endpoint would otherwise be retried for over a minute. */
const env = Object.fromEntries(
  ['npm_config', 'pnpm_config'].flatMap((tool) => [
    [`${tool}_fetch_retries`, '0'],
    [`${tool}_fetch_timeout`, '20000'],
  ]),
);

/** A fix changes the lockfile alone, within the ranges that the manifest allows. Yarn has no such command. */
const COMMANDS: Record<PackageManager['name'], { audit: string; fix?: string }> = {
  npm: {
    audit: 'npm audit --json --package-lock-only',
    fix: 'npm audit fix --package-lock-only --ignore-scripts --no-fund',
  },
  pnpm: {
    audit: 'pnpm audit --json',
    fix: 'pnpm update --lockfile-only --no-save --ignore-scripts $PAWL_PACKAGES',
  },
  yarn: { audit: 'yarn audit --json' },
  'yarn-berry': { audit: 'yarn npm audit --json --all --recursive' },
};

const Advisory = z
  .object({ module_name: z.string(), severity: z.string(), title: z.string() })
  .transform(({ module_name, ...rest }): Finding => ({ package: module_name, ...rest }));
const NpmCause = z.object({ name: z.string(), severity: z.string(), title: z.string() });

/** npm and pnpm print one document, and Yarn prints one a line. */
const Findings = z.union([
  z
    .object({ vulnerabilities: z.record(z.string(), z.object({ via: z.array(z.union([NpmCause, z.string()])) })) })
    .transform(({ vulnerabilities }) =>
      Object.values(vulnerabilities)
        .flatMap(({ via }) => via.filter((cause) => typeof cause !== 'string'))
        .map(({ name, ...rest }): Finding => ({ package: name, ...rest })),
    ),
  z.object({ advisories: z.record(z.string(), Advisory) }).transform(({ advisories }) => Object.values(advisories)),
  z.object({ data: z.object({ advisory: Advisory }) }).transform(({ data }) => [data.advisory]),
  z.object({ type: z.literal('auditSummary') }).transform((): Finding[] => []),
  z
    .object({ value: z.string(), children: z.object({ Issue: z.string(), Severity: z.string() }) })
    .transform(({ value, children }) => [{ package: value, severity: children.Severity, title: children.Issue }]),
]);

/** Null when the output holds no report. */
function findingsIn(output: string): Finding[] | null {
  const reports = (output.match(/^\{.*\}$|^\{$[\s\S]*?^\}$/gm) ?? [])
    .map((text) => Findings.safeParse(parseJson(text)).data)
    .filter((report) => report !== undefined);
  if (reports.length === 0) return null;
  const distinct = new Map(reports.flat().map((finding) => [`${finding.package} ${finding.title}`, finding]));
  return [...distinct.values()].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Null when there is no `package.json`. `tree` holds the fixes that break no declared range, if there are any. */
export async function auditDependencies(
  bench: Bench,
  commit: string,
  mode: 'fix' | 'report',
): Promise<{ report: AuditReport; tree: string | null } | null> {
  const manager = await packageManagerAt(bench.mirror, commit);
  if (!manager) return null;
  const tool = manager.name.replace('-berry', '');
  const skipped = (reason: string) => ({ report: { tool, skipped: reason, findings: [] }, tree: null });
  if (!manager.lockfile) return skipped('There is no lockfile to audit.');

  const { audit, fix } = COMMANDS[manager.name];
  const sandbox = await bench.openSandbox();
  await checkOut(sandbox, bench.mirror, commit);
  const { run, findings } = await runAudit(sandbox, audit);
  if (!findings) return skipped(`\`${audit}\` gave no report. It ${ending(run)}`);
  const report = { tool, skipped: null, findings: findings.slice(0, MOST_FINDINGS) };
  if (mode === 'report' || !fix || findings.length === 0) return { report, tree: null };

  const names = new Set(findings.map((finding) => finding.package).filter((name) => /^[@\w][\w./-]*$/.test(name)));
  await sandbox.run(fix, { timeoutSeconds: FIX_SECONDS, env: { ...env, PAWL_PACKAGES: [...names].join(' ') } });
  // The fix's own status says nothing, and it may rewrite a lockfile without mending anything.
  const left = (await runAudit(sandbox, audit)).findings ?? findings;
  const captured = left.length < findings.length ? await capture(sandbox, bench.mirror, commit) : undefined;
  return { report, tree: captured?.kind === 'changed' ? captured.tree : null };
}

async function runAudit(sandbox: Sandbox, command: string) {
  const run = await sandbox.run(command, { timeoutSeconds: AUDIT_SECONDS, maxBytes: 16 * 2 ** 20, env });
  return { run, findings: findingsIn(run.output) ?? (run.exitCode === 0 ? [] : null) };
}
