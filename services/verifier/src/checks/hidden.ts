import { randomUUID } from 'node:crypto';
import type { HiddenCheck } from '@pawl/proto';
import { type Site, writeFile } from '../site.ts';
import { succeeded } from '../wording.ts';
import type { Standing } from './acceptance.ts';

const isRun = (check: HiddenCheck): boolean => check.executable && !check.path.includes('/');

function contentsOf(check: HiddenCheck): Buffer {
  const bytes = Buffer.from(check.base64, 'base64');
  const text = bytes.toString('latin1');
  // A script that was saved on Windows would fail whatever the code did.
  const isScript = check.executable && /^(\xEF\xBB\xBF)?#!/.test(text);
  return isScript ? Buffer.from(text.slice(text.indexOf('#')).replaceAll('\r\n', '\n'), 'latin1') : bytes;
}

/** Tells only which failed. Nothing may run in the sandbox afterwards. */
export async function runHiddenChecks(site: Site, wasMet: string[]): Promise<Standing> {
  const { hiddenChecks } = site.bench;
  const standing: Standing = { met: [], unmet: [], regressions: [] };
  if (hiddenChecks.some(isRun)) await site.restore();
  for (const { path: name } of hiddenChecks.filter(isRun)) {
    const finish = site.begin('hidden', name);
    // Each gets its own copy, so that code which one check runs cannot rewrite the next.
    const folder = `/tmp/${randomUUID()}`;
    for (const check of hiddenChecks) await writeFile(site.sandbox(), `${folder}/${check.path}`, contentsOf(check));
    const executables = hiddenChecks.filter((check) => check.executable).map((check) => `${folder}/${check.path}`);
    await site.sandbox().transfer('chmod +x "$@"', { args: executables, maxBytes: 0 });

    const run = await site.run('"$PAWL_HIDDEN_DIR/$PAWL_HIDDEN_CHECK"', {
      env: { PAWL_HIDDEN_DIR: folder, PAWL_HIDDEN_CHECK: name },
    });
    await finish(succeeded(run), '');

    const key = `hidden/${name}`;
    if (succeeded(run)) standing.met.push(key);
    else standing.unmet.push(`The hidden check ${name} fails.`);
    if (!succeeded(run) && wasMet.includes(key))
      standing.regressions.push(`The hidden check ${name} no longer passes.`);
  }
  return standing;
}
