/** Whole files in and out of the sandbox, byte for byte. */
import { isUtf8 } from 'node:buffer';
import { type ToolOutcome, toolError } from '@pawl/agent';
import { syntaxWarning } from '@pawl/graph';
import { LIMITS } from '@pawl/proto';
import type { Sandbox } from '@pawl/sandbox';
import { z } from 'zod';

export const Path = z
  .string()
  .min(1)
  .refine((path) => !path.includes('\0'), 'must not contain NUL');

const READ = `[ -d "$1" ] && { echo "$1 is a folder. List it with bash." >&2; exit 1; }
[ -f "$1" ] || { echo "There is no file $1." >&2; exit 1; }
head -c "$2" < "$1"`;

const WRITE = `[ ! -e "$1" ] || [ -f "$1" ] || { echo "$1 is not a regular file." >&2; exit 1; }
case $1 in ?*/*) mkdir -p -- "\${1%/*}" || exit ;; esac
cat > "$1"`;

export async function readFile(sandbox: Sandbox, path: string): Promise<Buffer | ToolOutcome> {
  const maxBytes = LIMITS.fileBytes;
  const { exitCode, stdout, stderr, overflowed } = await sandbox.transfer(READ, {
    args: [path, `${maxBytes + 1}`],
    maxBytes,
  });
  if (overflowed) return toolError(`${path} is larger than ${maxBytes / 2 ** 20} MiB. Work on it with bash.`);
  return exitCode === 0 ? stdout : toolError(stderr.trim());
}

/** Broken syntax is reported and still written: it may be one step of a change that takes several. */
export async function writeFile(sandbox: Sandbox, path: string, bytes: Buffer, success: string): Promise<ToolOutcome> {
  const warning = await syntaxWarning(path, bytes, async () => {
    const before = await readFile(sandbox, path);
    return Buffer.isBuffer(before) ? before : null;
  });
  const output = warning ? `${success} ${warning}` : success;
  const { exitCode, stderr } = await sandbox.transfer(WRITE, { args: [path], stdin: bytes, maxBytes: 1024 });
  return exitCode === 0 ? { output } : toolError(`${path} was not written: ${stderr.trim()}`);
}

/** Latin-1 maps every byte to one character and back, so a file that is not UTF-8 survives the round trip. */
export const encodingOf = (bytes: Buffer): 'utf8' | 'latin1' => (isUtf8(bytes) ? 'utf8' : 'latin1');
