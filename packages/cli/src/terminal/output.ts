import { withoutEscapes } from '@pawl/proto/escapes';
import { inertJson } from './text.ts';

/** Whatever is not a terminal gets plain lines. */
export function writeLine(stream: NodeJS.WriteStream, text: string): void {
  stream.write(`${stream.isTTY ? text : withoutEscapes(text)}\n`);
}

/** A command's result. Text from outside must already be inert. */
export const print = (text: string): void => writeLine(process.stdout, text);

/** A remark beside the result. */
export const note = (text: string): void => writeLine(process.stderr, text);

export function printJson(data: unknown): void {
  process.stdout.write(`${inertJson(data)}\n`);
}
