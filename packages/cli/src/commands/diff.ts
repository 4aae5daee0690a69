import type { DiffQuery } from '@pawl/proto';
import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { goalCommand, type JsonFlag, wholeNumber } from '../flags.ts';
import { print, printJson } from '../terminal/output.ts';
import { bold, cyan, green, red, type Style } from '../terminal/style.ts';
import { inert } from '../terminal/text.ts';

const styles: [RegExp, Style][] = [
  [/^(diff --git |(---|\+\+\+) ("?[ab]\/|\/dev\/null))/, bold],
  [/^@@/, cyan],
  [/^\+/, green],
  [/^-/, red],
];

const coloured = (line: string): string => styles.find(([start]) => start.test(line))?.[1](line) ?? line;

export function diff(program: Command): void {
  goalCommand(program, 'diff', 'print what a goal has changed')
    .option('--round <n>', 'only this round, whether or not it landed', wholeNumber(1))
    .option('--held', 'only the files that are held for your review')
    .action(async (id: string, { json, round, held }: JsonFlag & DiffQuery) => {
      const patch = Buffer.from(await (await connect()).diff(id, { round, held }));
      if (json) printJson({ diff: patch.toString() });
      else printDiff(patch);
    });
}

export function printDiff(patch: Buffer): void {
  // A pipe gets the very bytes, which `git apply` needs.
  if (!process.stdout.isTTY) process.stdout.write(patch);
  else print(patch.toString().trimEnd().split('\n').map(inert).map(coloured).join('\n') || 'Nothing has changed.');
}
