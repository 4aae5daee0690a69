/** The process's one parsing thread. It holds nothing but the parsers, so ending it loses nothing. */
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Fault } from '@pawl/proto';
import type { Readings, Source } from './readings.ts';

export const MAX_SOURCE_BYTES = 1024 * 1024;
const HUNG_MS = 30_000;
/** WebAssembly memory never shrinks, so the only way to give it back is to end the thread. */
const IDLE_MS = 300_000;
const HEAP_MIB = 256;
const MINIFIED_LINE_CHARS = 1000;

export interface Request {
  reading: keyof Readings;
  input: Source;
}

/** Oldest first, which is the order of the answers. */
const waiting: { request: Request; resolve(answer: unknown): void; reject(fault: Fault): void }[] = [];
let worker: Worker | undefined;
let watchdog: NodeJS.Timeout | undefined;

/** Null for a file that cannot be read: it crashed the parser, or took too long. */
export function read<Name extends keyof Readings>(
  reading: Name,
  input: Parameters<Readings[Name]>[0],
): Promise<ReturnType<Readings[Name]> | null> {
  return new Promise((resolve, reject) => {
    const request = { reading, input };
    waiting.push({ request, resolve, reject });
    if (worker) worker.postMessage(request);
    else start();
    if (waiting.length === 1) watch();
  });
}

/** Null for what nobody wrote by hand: binary, huge or minified files. */
export function sourceText(bytes: Buffer): string | null {
  if (bytes.length > MAX_SOURCE_BYTES || bytes.includes(0)) return null;
  const text = new TextDecoder().decode(bytes);
  return text.split('\n', text.length / MINIFIED_LINE_CHARS + 1).length * MINIFIED_LINE_CHARS < text.length
    ? null
    : text;
}

function start(): void {
  const entry = new URL(`./graph-worker${extname(import.meta.url)}`, import.meta.url);
  const thread = new Worker(entry, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB } });
  let ready = false;
  let cause: unknown = 'it did not answer';
  worker = thread;

  thread.on('message', (answer: unknown) => {
    if (ready) waiting.shift()?.resolve(answer);
    ready = true;
    watch();
  });
  thread.on('error', (error) => {
    cause = error;
  });
  thread.on('exit', () => {
    worker = undefined;
    clearTimeout(watchdog);
    if (!ready) {
      const fault = new Fault('unavailable', `The code parser could not start (${cause}). Install Pawl again.`);
      for (const { reject } of waiting.splice(0)) reject(fault);
    }
    // The oldest request is the one that the thread was working on.
    waiting.shift()?.resolve(null);
    if (waiting.length > 0) start();
  });
  for (const { request } of waiting) thread.postMessage(request);
  watch();
}

/** The thread keeps the process alive only while it has work. */
function watch(): void {
  const idle = waiting.length === 0;
  if (idle) worker?.unref();
  else worker?.ref();
  clearTimeout(watchdog);
  watchdog = setTimeout(idle ? retire : () => worker?.terminate(), idle ? IDLE_MS : HUNG_MS).unref();
}

/** Its exit must not be blamed on a request that arrives in the meantime. */
function retire(): void {
  worker?.removeAllListeners('exit').terminate();
  worker = undefined;
}
