import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { Fault, messageOf } from '@pawl/proto/fault';
import { LIMITS } from '@pawl/proto/limits';

const MAX_BYTES_PER_CHARACTER = 4;

/** The argument, or else the file, or else standard input. */
export async function readObjective(argument: string | undefined, file: string | undefined): Promise<string> {
  if (argument !== undefined && file !== undefined) {
    throw new Fault('invalid', 'Give the objective as an argument or with --file, not both.');
  }
  const objective = (await textOf(argument, file)).replace(/\r\n?/g, '\n').trim();
  if (objective) return objective;
  throw new Fault('invalid', 'Say what the goal is, as in: pawl run "make the failing tests pass"');
}

function textOf(argument: string | undefined, file: string | undefined): string | Promise<string> {
  if ((argument ?? file) === '-') return read(process.stdin, 'standard input');
  if (file !== undefined) return read(createReadStream(file), file);
  return argument ?? (process.stdin.isTTY ? '' : read(process.stdin, 'standard input'));
}

async function read(stream: Readable, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > LIMITS.objectiveChars * MAX_BYTES_PER_CHARACTER) {
        throw new Error(`it is longer than ${LIMITS.objectiveChars} characters`);
      }
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Fault('invalid', `Cannot read the objective from ${name}: ${messageOf(error)}.`);
  }
}
