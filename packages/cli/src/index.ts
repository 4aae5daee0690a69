import { Fault, messageOf } from '@pawl/proto/fault';
import { CommanderError } from 'commander';
import { EXIT, exitCodeOfFault } from './exit.ts';
import type { Host } from './host.ts';
import { createProgram } from './program.ts';
import { note } from './terminal/output.ts';
import { inert } from './terminal/text.ts';

export type { Demo, Host, ServiceOptions } from './host.ts';

/** Runs one command, and leaves its outcome in `process.exitCode`. */
export async function runCli(args: string[], host: Host): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    process.exit(error.code === 'EPIPE' ? EXIT.brokenPipe : report(error));
  });
  try {
    await createProgram(host).parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  // Commander has already printed the help or the complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  // A system call's message names its cause and its path. Anything else is a bug, and its stack helps to find it.
  const isBug = error instanceof Error && !(error instanceof Fault) && !('syscall' in error);
  note(`pawl: ${inert((isBug && error.stack) || messageOf(error))}`);
  return error instanceof Fault ? exitCodeOfFault(error) : EXIT.failure;
}
