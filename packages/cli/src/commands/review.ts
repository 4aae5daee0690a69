import type { Command } from 'commander';
import { connect } from '../connect.ts';
import { goalCommand, type JsonFlag, wholeNumber } from '../flags.ts';
import { note, print, printJson } from '../terminal/output.ts';
import { inert } from '../terminal/text.ts';
import { confirm, whatNext } from './control.ts';
import { printDiff } from './diff.ts';

export function accept(program: Command): void {
  goalCommand(program, 'accept', 'accept what is waiting for your review').action(
    async (id: string, flags: JsonFlag) => {
      const goal = await (await connect()).accept(id);
      confirm(goal, flags, `Accepted. ${whatNext(goal)}`);
    },
  );
}

export function reject(program: Command): void {
  goalCommand(program, 'reject', 'reject what is waiting for your review')
    .argument('<reason>', 'sent to the actor')
    .action(async (id: string, reason: string, flags: JsonFlag) => {
      const goal = await (await connect()).reject(id, reason);
      confirm(goal, flags, `Rejected. ${whatNext(goal)}`);
    });
}

export function recheck(program: Command): void {
  goalCommand(program, 'recheck', 'run the checks again, at no model cost').action(
    async (id: string, flags: JsonFlag) => {
      const client = await connect();
      const goal = await client.recheck(id);
      const { unmet } = await client.report(goal.id);
      confirm(goal, flags, unmet.length === 0 ? 'Every check passes.' : `Not proven:\n${unmet.join('\n')}`);
    },
  );
}

export function report(program: Command): void {
  goalCommand(program, 'report', 'print what a goal did, with the evidence, as Markdown').action(
    async (id: string, { json }: JsonFlag) => {
      const client = await connect();
      if (json) printJson(await client.report(id));
      else
        print(
          inert(
            Buffer.from(await client.markdownReport(id))
              .toString()
              .trimEnd(),
          ),
        );
    },
  );
}

export function restore(program: Command): void {
  goalCommand(program, 'restore', 'undo a round, or some of its files, as a new commit')
    .argument('[files...]', "only these, from the repository's top")
    .option('--round <n>', 'the round to undo (default: the last that landed)', wholeNumber(1))
    .option('-y, --yes', 'make the change, rather than only show it')
    .action(async (id: string, files: string[], flags: JsonFlag & { round?: number; yes?: boolean }) => {
      const request = { round: flags.round, paths: files.length > 0 ? files : undefined, preview: !flags.yes };
      const client = await connect();
      const restored = await client.restore(id, request);
      if (flags.json) return printJson(restored);
      printDiff(Buffer.from(restored.diff));
      const { round, goal } = restored;
      if (!flags.yes) return note(`That would undo round ${round}. To do it, add --yes.`);
      const { unmet } = await client.report(goal.id);
      const said = [
        `Undone in ${goal.head.slice(0, 7)}.`,
        goal.undelivered,
        unmet.length > 0 && 'Not passing now:',
        ...unmet,
      ];
      note(inert(said.filter(Boolean).join('\n')));
    });
}
