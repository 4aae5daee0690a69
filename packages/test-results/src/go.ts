import { posix } from 'node:path';
import { z } from 'zod';
import { jsonLines } from './json-lines.ts';
import type { Reported } from './result.ts';

/** `go doc test2json` */
const Event = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
  Test: z.string().default(''),
  Output: z.string().default(''),
});

const ENDINGS = new Map<string, Reported['status']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);

/** `index` holds the `module` lines of go.mod files and the `func Test` lines of test files, as `git grep` prints them. */
export function parseGo(text: string, index: string): Reported[] {
  const { folderOf, files } = readIndex(index);
  const buildOutput = new Map<string | undefined, string>();
  const results: Reported[] = [];
  const running = new Map<string, Reported>();
  const redPackages = new Set<string>();

  for (const { Action, Package, ImportPath, FailedBuild, Test, Output } of jsonLines(text, Event)) {
    if (!Package) {
      buildOutput.set(ImportPath, (buildOutput.get(ImportPath) ?? '') + Output);
      continue;
    }
    const key = `${Package} ${Test}`;
    let result = running.get(key);
    if (!result) {
      if (Test && Action !== 'run') continue;
      const folder = folderOf(Package);
      const suite = Test.split('/');
      const file = files.get(`${folder} ${suite[0]}`) ?? folder;
      // A test that starts and never ends took its process down with it.
      result = { file, title: suite.pop() ?? '', suite, status: 'failed', message: '' };
      running.set(key, result);
      if (Test) results.push(result);
    }
    if (!/^\s*(=== |--- |FAIL\b)/.test(Output)) result.message += Output;

    const ending = ENDINGS.get(Action);
    if (!ending) continue;
    running.delete(key);
    result.status = ending;
    if (ending !== 'failed') continue;
    if (Test) redPackages.add(Package);
    else if (!redPackages.has(Package))
      results.push({ ...result, message: buildOutput.get(FailedBuild) ?? result.message });
  }
  return results;
}

function readIndex(index: string) {
  const modules = [...index.matchAll(/^(.*go\.mod):module\s+"?([^\s"]+)/gm)]
    .map(([, path = '', name = '']) => ({ name, folder: posix.dirname(path) }))
    .sort((a, b) => b.name.length - a.name.length);
  const files = new Map<string, string>();
  for (const [, path = '', name] of index.matchAll(/^(.*_test\.go):func ([^\s(]+)/gm)) {
    const folder = posix.dirname(path);
    // Under build tags two files may declare one test, and nothing says which of them ran.
    files.set(`${folder} ${name}`, files.has(`${folder} ${name}`) ? folder : path);
  }
  const folderOf = (importPath: string) => {
    const module = modules.find(({ name }) => `${importPath}/`.startsWith(`${name}/`));
    return module ? posix.join(module.folder, importPath.slice(module.name.length + 1)) : importPath;
  };
  return { folderOf, files };
}
