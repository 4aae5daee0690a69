import { withoutEscapes } from '@pawl/proto/escapes';
import type { CommitRecord } from '../record.ts';
import type { Site } from '../site.ts';
import { atMost, ending, succeeded } from '../wording.ts';

/** A line that names a place or a file. Totals and excerpts of code do neither. */
const FINDING = /\d+:\d+|\.\w+[:(]\d+|^(\[\w+\] |Would reformat: )?[\w@./-]+\.[a-z]+$/;
const EXCERPT = /^>?\s*\d*\s*[|│]|^\s*at |^npm |\d:\d\d:\d\d/;

/** How Node, Go and Rust name the place at which a linter itself crashed. */
const CRASH = /^\S*\/node_modules\/\S+:\d+$|\.go:\d+ \+0x[\da-f]+$|^thread '.* panicked at /;

/** Lines shift and files move, so neither a position nor a folder is part of what a finding is. */
const shapeOf = (finding: string) =>
  finding
    .replace(/[\w.@/-]*\//g, '')
    .replace(/\d+/g, '0')
    .replace(/\s+/g, ' ');

function findingsIn(output: string): string[] {
  const lines = withoutEscapes(output).split('\n');
  return lines.map((line) => line.trim().slice(0, 300)).filter((line) => FINDING.test(line) && !EXCERPT.test(line));
}

function newFindings(before: string[], after: string[]): string[] {
  const known = Map.groupBy(before, shapeOf);
  return after.filter((finding) => known.get(shapeOf(finding))?.pop() === undefined);
}

/** Only new findings count. What the linter rewrites stays in this sandbox. */
export async function checkLint(site: Site, command: string, base: CommitRecord | undefined) {
  const finish = site.begin('lint', command);
  const run = await site.run(command, { maxBytes: 4 * 2 ** 20 });
  const passed = succeeded(run);
  await finish(passed, run.output);

  const lint = { passed, findings: passed ? [] : findingsIn(run.output) };
  if (passed || !base?.setUp) return { lint, regressions: [] };
  if (base.lint?.passed !== false) return { lint, regressions: [`The lint command \`${command}\` ${ending(run)}`] };

  // A linter that could not even start on the base gives nothing to compare with.
  const started = base.lint.findings.some((finding) => !CRASH.test(finding));
  const fresh = started ? newFindings(base.lint.findings, lint.findings) : [];
  const regressions = fresh.length > 0 ? [`\`${command}\` has new findings:\n${atMost(20, fresh).join('\n')}`] : [];
  return { lint, regressions };
}
