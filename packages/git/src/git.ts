import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { statfsSync } from 'node:fs';
import { DISK_FULL, Fault, Outage } from '@pawl/proto';

export type Config = [key: string, value: string][];

export interface GitOptions {
  input?: string | Uint8Array | AsyncIterable<Uint8Array>;
  env?: NodeJS.ProcessEnv;
  config?: Config;
  cwd?: string;
  /** Git is stopped once it has printed more than this. */
  maxBytes?: number;
  /** Counts the output, and keeps none of it. */
  discard?: boolean;
}

export interface GitResult {
  ok: boolean;
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
  truncated: boolean;
}

/** Git, bound to one repository. */
export interface Git {
  /** Resolves whatever git's exit status is. */
  attempt(args: string[], options?: GitOptions): Promise<GitResult>;
  bytes(args: string[], options?: GitOptions): Promise<Buffer>;
  text(args: string[], options?: GitOptions): Promise<string>;
  /** Starts git at the first read, and stops it if the reader gives up. */
  stream(args: string[], options?: GitOptions): AsyncIterable<Uint8Array>;
}

const STDERR_CHARS = 8192;
const FULL_BYTES = 2 ** 20;

/** Keeps the machine's and the user's own git settings out. */
export const NO_CONFIG = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' };

/** Git sees only the variables that `context` names, so no key of Pawl's reaches it. `context` runs before each call. */
export function bindGit(context: () => GitOptions): Git {
  const start = (args: string[], options: GitOptions = {}) => launch(args, context(), options);

  async function attempt(args: string[], options: GitOptions = {}): Promise<GitResult> {
    const { child, ended } = start(args, options);
    const { maxBytes = Infinity } = options;
    const chunks: Buffer[] = [];
    let size = 0;
    child.stdout.on('data', (chunk: Buffer) => {
      if (size <= maxBytes && !options.discard) chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) child.kill();
    });
    const { exitCode, stderr } = await ended;
    const truncated = size > maxBytes;
    const stdout = Buffer.concat(chunks).subarray(0, maxBytes);
    return { ok: exitCode === 0 || truncated, exitCode, stdout, stderr, truncated };
  }

  async function bytes(args: string[], options?: GitOptions): Promise<Buffer> {
    const result = await attempt(args, options);
    if (!result.ok) throw failure(args[0], result.stderr);
    return result.stdout;
  }

  async function* stream(args: string[], options?: GitOptions): AsyncIterable<Uint8Array> {
    const { child, ended } = start(args, options);
    try {
      yield* child.stdout;
      const { exitCode, stderr } = await ended;
      if (exitCode !== 0) throw failure(args[0], stderr);
    } finally {
      child.kill();
    }
  }

  return { attempt, bytes, stream, text: async (args, options) => (await bytes(args, options)).toString().trimEnd() };
}

function launch(args: string[], bound: GitOptions, options: GitOptions) {
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    TZ: process.env.TZ,
    LC_ALL: 'C',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: '',
    ...bound.env,
    ...options.env,
  };
  // Settings go by variable, because a command line is there for every user of the machine to read.
  const config = [...(bound.config ?? []), ...(options.config ?? [])];
  env.GIT_CONFIG_COUNT = String(config.length);
  for (const [index, [key, value]] of config.entries()) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  }

  const child = spawn('git', args, { cwd: options.cwd ?? bound.cwd, env });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-STDERR_CHARS);
  });
  const closed = new Promise<number | null>((resolve, reject) => {
    child.on('close', resolve);
    child.on('error', (cause) =>
      reject(new Fault('unavailable', `Git could not be started (${cause.message}). Is it installed?`, { cause })),
    );
  });
  // Git may exit while its input is still open, so only a failure of the input counts.
  const fed = feed(child, options.input).then(() => closed);
  const ended = Promise.race([fed, closed]).then((exitCode) => {
    // Git does not always say why it could not write, so the disk is asked.
    const folder = env.GIT_DIR ?? options.cwd ?? bound.cwd;
    if (exitCode && stderr && folder && isFull(folder)) throw new Outage(`The disk under ${folder} is full.`);
    return { exitCode, stderr };
  });
  // A stream's reader may give up without ever waiting for the end.
  ended.catch(() => {});
  return { child, ended };
}

function isFull(folder: string): boolean {
  try {
    const { bavail, blocks, bsize } = statfsSync(folder);
    // Some file systems give no figures.
    return blocks > 0 && bavail * bsize < FULL_BYTES;
  } catch {
    return false;
  }
}

async function feed({ stdin }: ChildProcessWithoutNullStreams, input: GitOptions['input'] = ''): Promise<void> {
  // When git stops reading, its exit status says why.
  stdin.on('error', () => {});
  try {
    for await (const chunk of typeof input === 'string' || input instanceof Uint8Array ? [input] : input) {
      if (await new Promise((resolve) => stdin.write(chunk, resolve))) break;
    }
  } finally {
    stdin.end();
  }
}

export const failure = (command: string | undefined, stderr: string) =>
  new Fault(DISK_FULL.test(stderr) ? 'transient' : 'unavailable', `git ${command} failed: ${complaint(stderr)}`);

/** What git said, on one line. */
export const complaint = (stderr: string): string =>
  stderr
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !line.startsWith('hint:'))
    .map((line) => line.replace(/^(fatal|error): /, '').trim())
    .join(' ');

/** The fields of git's `-z` output. */
export const records = (output: Buffer): string[] => output.toString().split('\0').slice(0, -1);

export const terminated = (lines: string[], end = '\n'): string => lines.map((line) => line + end).join('');
