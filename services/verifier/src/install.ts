/**
 * Gives each sandbox pristine dependencies at the least cost. What is cached is taken straight after a set-up, before
 * any test has run, and only from a set-up that ran none of the actor's code.
 */
import { hash } from 'node:crypto';
import { type Files, manifestsOf, readsOnlyManifests } from '@pawl/project';
import type { RunResult, Sandbox } from '@pawl/sandbox';
import { asSetUp } from '@pawl/tree';
import { digestOf, pack, ranUnknownScripts, unpack } from './archives.ts';
import type { Bench } from './bench.ts';
import { succeeded } from './wording.ts';

/** The base's install must outlast a few rounds that change the manifests and are rolled back. */
const INSTALLS_KEPT = 3;
const DOWNLOADS = 'downloads.';
const INSTALL = 'install.';

const REUSED: RunResult = {
  exitCode: 0,
  output: 'The manifests are unchanged, so a pristine copy of an earlier install was used.',
  stoppedBy: null,
};

export interface Install {
  run: RunResult;
  reused: boolean;
  /** Names all that it made, when that depends on the manifests alone. */
  digest?: string;
}

export interface InstallRequest {
  command: string;
  env: Record<string, string>;
  /** What is checked out, unless that is a variant. */
  files?: Files;
  /** Runs the command even if an earlier install would do. */
  afresh?: boolean;
}

/** Null when a damaged archive has spoiled the sandbox. That archive is gone by then. */
export async function install(bench: Bench, sandbox: Sandbox, request: InstallRequest): Promise<Install | null> {
  const { cache, settings } = bench;
  const { command, files } = request;
  const key = files && keyOf(bench, command, files);
  const names = cache.names();
  const earlier = names.find((name) => name.startsWith(`${INSTALL}${key}.`));
  const reused = earlier !== undefined && !request.afresh;
  const archive = reused ? earlier : names.find((name) => name.startsWith(DOWNLOADS));

  const run = await asSetUp(sandbox, async () => {
    if (archive && !(await unpack(bench, sandbox, archive))) return cache.remove(archive);
    // pnpm would otherwise keep what install scripts built among its downloads.
    const builds = /\bpnpm\b/.test(command) && {
      npm_config_side_effects_cache: 'false',
      pnpm_config_side_effects_cache: 'false',
    };
    const options = { timeoutSeconds: settings.checkTimeoutSeconds, env: { ...request.env, ...builds } };
    return reused ? REUSED : sandbox.run(command, options);
  });
  if (!run) return null;
  if (reused) return { run, reused, digest: earlier.split('.')[2] };

  const digest = files && key && succeeded(run) ? await keep(bench, sandbox, { command, files, key }) : undefined;
  if (earlier && !earlier.endsWith(`.${digest}`)) await cache.remove(earlier);
  return { run, reused, digest };
}

function keyOf({ settings }: Bench, command: string, files: Files): string {
  return hash('sha256', JSON.stringify([command, settings.image, settings.env, manifestsOf(files)]));
}

/** Caches what may be trusted of a set-up that has just succeeded. Returns the digest of an install that may be reused. */
async function keep(
  bench: Bench,
  sandbox: Sandbox,
  { command, files, key }: { command: string; files: Files; key: string },
): Promise<string | undefined> {
  const { cache } = bench;

  async function store(what: 'install' | 'downloads', name: string, most: number): Promise<void> {
    if (cache.names().includes(name) || !(await pack(bench, sandbox, what, name))) return;
    const others = cache.names().filter((each) => each.startsWith(what) && each !== name);
    for (const old of others.slice(most - 1)) await cache.remove(old);
  }

  const plain = (await readsOnlyManifests(files, command)) && !(await ranUnknownScripts(sandbox));
  if (plain || files.commit === bench.start) await store('downloads', DOWNLOADS + key, 1);
  const digest = plain ? await digestOf(sandbox) : undefined;
  if (digest) await store('install', `${INSTALL}${key}.${digest}`, INSTALLS_KEPT);
  return digest;
}
