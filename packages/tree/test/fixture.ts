import { createMirrors } from '@pawl/git';
import { createRuntimes } from '@pawl/sandbox';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { onTestFinished } from 'vitest';
import { capture, checkOut } from '../src/index.ts';
import { spec } from './spec.ts';

export async function openSandbox() {
  const runtime = await createRuntimes({ dataDir: tempDir() }).pick('auto');
  const sandbox = await runtime.open(spec, new AbortController().signal);
  onTestFinished(async () => {
    await sandbox.close();
    await runtime.remove(spec.goalId);
  });
  return sandbox;
}

/** A repository whose HEAD is checked out in a sandbox. */
export async function checkedOut(files, prepare = () => {}) {
  const repository = makeRepository(files);
  prepare(repository);
  const base = repository.git('rev-parse', 'HEAD');
  const mirror = await createMirrors(tempDir()).open({ location: repository.path });
  const sandbox = await openSandbox();
  await checkOut(sandbox, mirror, base);

  const run = (command) => sandbox.run(command, { timeoutSeconds: 60 });
  const sh = async (command) => {
    const { exitCode, output } = await run(`set -e; ${command}`);
    if (exitCode !== 0) throw new Error(`${command}: ${output}`);
    return output.trim();
  };
  const commitRound = async (parent = base) => {
    const captured = await capture(sandbox, mirror, parent);
    if (captured.kind !== 'changed') throw new Error(JSON.stringify(captured));
    return mirror.commit({ tree: captured.tree, parents: [parent], message: 'Round' });
  };
  /** What a capture holds, as `status path`. */
  const captured = async (parent = base) => {
    const result = await capture(sandbox, mirror, parent);
    if (result.kind === 'refused') throw new Error(result.reason);
    const changes = result.kind === 'changed' ? await mirror.changes(parent, result.tree) : [];
    return changes.map(({ status, path }) => `${status} ${path}`);
  };
  return { repository, base, mirror, sandbox, run, sh, commitRound, captured };
}
