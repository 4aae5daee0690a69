import { randomBytes } from 'node:crypto';
import type { Readable, Writable } from 'node:stream';
import { Fault } from '@pawl/proto';
import pLimit from 'p-limit';
import { readAsset } from './assets.ts';
import { frameReader } from './frames.ts';
import { createCapture, textOf } from './output.ts';
import type { RunResult, TransferOptions } from './sandbox.ts';

/** `bash -c` of this, with the channel as its standard input and output, becomes the agent. */
export const AGENT_LOADER = 'read -r size && LC_ALL=C IFS= read -rN "$size" source && eval "$source"';

/** How long a command's output may stay open after it exits, before a background process is taken to hold it. */
const LINGER_MS = 10;
/** How long the agent may take to end a command, before it is given up for lost. */
const STOP_GRACE_MS = 5000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Each piece of input costs a process in the sandbox, so small chunks are gathered. */
const INPUT_PIECE_BYTES = 1024 * 1024;
const TRAILER_BYTES = 32 * 1024;

export type Limit = NonNullable<RunResult['stoppedBy']>;

export interface Call {
  verb: 'run' | 'transfer';
  script: string;
  env?: Record<string, string> | undefined;
  args?: string[] | undefined;
  stdin?: TransferOptions['stdin'];
  timeoutSeconds: number;
  onOutput(bytes: Buffer): void;
}

interface Answer {
  exitCode: number;
  stderr: string;
  stoppedBy: Limit | null;
}

/** The protocol that `assets/sandbox-agent.sh` describes, over any pair of byte streams. */
export interface Channel {
  /** Calls take turns. */
  call(call: Call): Promise<Answer>;
  /** Kills every process but the agent. The call in progress, if any, reports the limit, and is waited for. */
  purge(limit: Limit): Promise<void>;
  /** The same, between calls only. True once the agent has done it. */
  empty(): Promise<boolean>;
}

export const sandboxLost = (cause?: unknown): Fault =>
  new Fault('transient', 'The sandbox ended unexpectedly. A command may have killed its shell.', { cause });

export function openChannel(toAgent: Writable, fromAgent: Readable): Channel {
  const readUntil = frameReader(fromAgent);
  const inTurn = pLimit(1);
  let interrupt: Channel['purge'] | undefined;

  const sever = () => fromAgent.destroy();
  toAgent.on('error', sever);
  fromAgent.on('error', sever);
  toAgent.write(field(readAsset('sandbox-agent.sh')));

  async function sendInput({ stdin, timeoutSeconds }: Call): Promise<void> {
    if (!stdin) return;
    try {
      for await (const piece of piecesOf(stdin instanceof Uint8Array ? [stdin] : stdin)) {
        const { promise, resolve, reject } = Promise.withResolvers<void>();
        const stuck = setTimeout(() => {
          sever();
          reject(sandboxLost());
        }, millisecondsOf(timeoutSeconds) + STOP_GRACE_MS);
        toAgent.write(`input ${piece.length}\n`);
        toAgent.write(piece, (error) => (error ? reject(sandboxLost(error)) : resolve()));
        await promise.finally(() => clearTimeout(stuck));
      }
    } catch (error) {
      toAgent.write('discard\n');
      throw error;
    }
  }

  async function exchange(call: Call): Promise<Answer> {
    const [flush, final] = [newMarker(), newMarker()];
    const request = requestOf(call, flush, final);
    await sendInput(call);

    const timers: NodeJS.Timeout[] = [];
    let stoppedBy: Limit | null = null;
    let ended = false;
    const over = Promise.withResolvers<void>();
    // The agent expects exactly one of these for each call.
    const end = (verb: 'done' | 'release' | 'purge') => {
      if (!ended) toAgent.write(`${verb}\n`);
      ended = true;
      interrupt = undefined;
    };
    const stop = (limit: Limit) => {
      stoppedBy ??= limit;
      timers.push(setTimeout(sever, STOP_GRACE_MS));
      if (limit !== 'time') end('purge');
      else if (!ended) toAgent.write('stop\n');
      return over.promise;
    };

    try {
      toAgent.write(request);
      interrupt = stop;
      timers.push(setTimeout(stop, millisecondsOf(call.timeoutSeconds), 'time'));
      if ((await readUntil([flush, final], call.onOutput)) === flush) {
        timers.push(setTimeout(end, LINGER_MS, 'release'));
        await readUntil([final], call.onOutput);
      }
      const trailer = createCapture(TRAILER_BYTES, 0);
      await readUntil([final], trailer.add);
      end('done');
      const [, status, stderr = ''] = /^(\d{1,3})\n(.*)$/s.exec(textOf(trailer.finish().head)) ?? [];
      if (!status) throw new Error('The agent gave no exit status.');
      return { exitCode: stoppedBy ? 137 : Number(status), stderr, stoppedBy };
    } catch (error) {
      sever();
      throw sandboxLost(error);
    } finally {
      interrupt = undefined;
      timers.forEach(clearTimeout);
      over.resolve();
    }
  }

  return {
    call: (call) => inTurn(() => exchange(call)),
    async purge(limit) {
      if (interrupt) await interrupt(limit);
      else void inTurn(async () => toAgent.write('purge\n'));
    },
    async empty() {
      if (inTurn.activeCount + inTurn.pendingCount > 0) return false;
      const answer = inTurn(() => {
        toAgent.write('purge\n');
        return exchange({ verb: 'transfer', script: ':', timeoutSeconds: 1, onOutput() {} });
      });
      return (await answer.catch(() => undefined))?.exitCode === 0;
    },
  };
}

const newMarker = () => randomBytes(16).toString('hex');
const field = (text: string) => `${Buffer.byteLength(text)}\n${text}`;
const millisecondsOf = (seconds: number) => Math.min(seconds * 1000, LONGEST_TIMER_MS - STOP_GRACE_MS);

function requestOf({ verb, script, env = {}, args = [] }: Call, flush: string, final: string): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const fields = [flush, final, script, String(variables.length), ...variables, ...args];
  if (fields.some((text) => text.includes('\0'))) {
    throw new Fault('invalid', 'A command, its arguments and its variables cannot contain a NUL character.');
  }
  return `${verb} ${fields.length}\n${fields.map(field).join('')}`;
}

async function* piecesOf(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): AsyncIterable<Buffer> {
  let gathered: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    gathered.push(chunk);
    size += chunk.length;
    if (size < INPUT_PIECE_BYTES) continue;
    yield Buffer.concat(gathered);
    gathered = [];
    size = 0;
  }
  if (size > 0) yield Buffer.concat(gathered);
}
