/** Answers each request in turn, after a first message that says that tree-sitter has loaded. */
import { parentPort } from 'node:worker_threads';
import type { Request } from './reader.ts';
import { READINGS } from './readings.ts';

parentPort?.postMessage('ready');
parentPort?.on('message', ({ reading, input }: Request) => parentPort?.postMessage(READINGS[reading](input as never)));
