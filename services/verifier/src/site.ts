import type { Files } from '@pawl/project';
import { type CheckResult, Fault, messageOf } from '@pawl/proto';
import type { RunOptions, RunResult, Sandbox } from '@pawl/sandbox';
import { checkOut } from '@pawl/tree';
import type { Bench } from './bench.ts';
import { type Install, install } from './install.ts';
import { clip, succeeded } from './wording.ts';

/** A tree that exists only to be tested: a commit with some of its files exchanged. */
export interface Variant {
  /** Default: the commit under verification. */
  on?: string;
  /** These paths as they are in another commit, which may mean absent. */
  take?: { from: string; paths: string[] };
  write?: Record<string, string>;
  /** For a variant that may install differently, or that must not inherit what the commit's own install did. */
  fresh?: boolean;
}

export type Preparation =
  { kind: 'ready' | 'setup_failed'; setup?: Install } | { kind: 'service_failed'; setup?: Install; fault: Fault };

/** Where one verification happens: a sandbox at a time, and the checks that were run in them. */
export interface Site {
  bench: Bench;
  files: Files;
  checks: CheckResult[];
  sandbox(): Sandbox;
  /** A new sandbox, checkout and pristine install of the commit. `afresh` runs the set-up whatever is cached. */
  open(options?: { afresh?: boolean }): Promise<Preparation>;
  /** False when the variant could not be set up. */
  show(variant: Variant): Promise<boolean>;
  /** Returns to the commit itself, with nothing left that a variant built. */
  restore(): Promise<void>;
  run(command: string, options?: Partial<RunOptions>): Promise<RunResult>;
  /** Starts timing a check. The function that it returns puts the result on the timeline. */
  begin(kind: CheckResult['kind'], name: string): (passed: boolean, output: string) => Promise<void>;
}

// Python trusts cached bytecode whose source has the same size and the same whole second, as two variants often do.
export const CHECK_ENV = { PYTHONDONTWRITEBYTECODE: '1' };

export function createSite(bench: Bench, files: Files, setup: string | undefined): Site {
  const { mirror, settings } = bench;
  const timeoutSeconds = settings.checkTimeoutSeconds;
  const checks: CheckResult[] = [];
  let current: Sandbox | undefined;
  let varied = false;

  function sandbox(): Sandbox {
    if (!current) throw new Error('The site has no open sandbox.');
    return current;
  }

  async function lay({ on = files.commit, take, write = {} }: Variant): Promise<void> {
    const tree = take?.paths.length ? await mirror.graft({ base: on, ...take }) : undefined;
    const commit = tree ? await mirror.commit({ tree, parents: [on], message: 'A variant to test' }) : on;
    await checkOut(sandbox(), mirror, commit);
    for (const [path, text] of Object.entries(write)) await writeFile(sandbox(), path, Buffer.from(text));
  }

  async function prepare(variant?: Variant, afresh?: boolean): Promise<Preparation> {
    current = await bench.openSandbox();
    await lay(variant ?? {});
    bench.announceWait();
    const request = { env: CHECK_ENV, files: variant ? undefined : files, afresh };
    const result = setup ? await install(bench, current, { command: setup, ...request }) : undefined;
    if (result === null) return prepare(variant, afresh);
    if (result && !succeeded(result.run)) return { kind: 'setup_failed', setup: result };
    try {
      await current.startServices();
      return { kind: 'ready', setup: result };
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      // This rejects in its turn if it was the sandbox that failed, and not the service.
      await current.run('true', { timeoutSeconds });
      return { kind: 'service_failed', setup: result, fault };
    }
  }

  function open({ afresh = false } = {}): Promise<Preparation> {
    varied = false;
    return prepare(undefined, afresh);
  }

  return {
    bench,
    files,
    checks,
    sandbox,
    open,
    async show(variant) {
      varied = true;
      if (variant.fresh) return (await prepare(variant)).kind === 'ready';
      await lay(variant);
      return true;
    },
    restore: () => (varied ? reopen({ open }) : lay({})),
    run: (command, options) =>
      sandbox().run(`set -o pipefail\n${command}`, {
        timeoutSeconds,
        ...options,
        env: { ...CHECK_ENV, ...options?.env },
      }),
    begin(kind, name) {
      const started = performance.now();
      return (passed, output) => {
        const seconds = Math.round(performance.now() - started) / 1000;
        const check = { kind, name, passed, output: clip(output, 16_000), seconds };
        checks.push(check);
        return bench.report(check);
      };
    },
  };
}

/** Opens a commit that has been set up once already, so a failure now is not the commit's. */
export async function reopen(site: Pick<Site, 'open'>): Promise<void> {
  const preparation = await site.open();
  if (preparation.kind === 'ready') return;
  const cause = 'fault' in preparation ? messageOf(preparation.fault) : clip(preparation.setup?.run.output ?? '', 2000);
  throw new Fault('transient', `A commit that was set up a moment ago could not be set up again.\n${cause}`);
}

export async function writeFile(sandbox: Sandbox, path: string, stdin: Uint8Array): Promise<void> {
  await sandbox.transfer('mkdir -p -- "$(dirname -- "$1")" && cat > "$1"', { args: [path], stdin, maxBytes: 0 });
}
