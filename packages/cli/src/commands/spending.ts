import { Fault } from '@pawl/proto/fault';
import { Argument, type Command, Option } from 'commander';
import { connect } from '../connect.ts';
import { dollars, type JsonFlag, jsonOption, wholeNumber } from '../flags.ts';
import { print, printJson } from '../terminal/output.ts';

export function usage(program: Command): void {
  program
    .command('usage')
    .description("show a month's spending by workspace and by person, against their ceilings")
    .option('--month <yyyy-mm>', 'default: this month, in UTC')
    .addOption(jsonOption())
    .action(async ({ month, json }: JsonFlag & { month?: string }) => {
      const report = await (await connect()).usage(month);
      if (json) printJson(report);
      else print((await import('../terminal/team-view.ts')).usageTables(report));
    });
}

interface CeilingFlags {
  maxCost?: number;
  maxTokens?: number;
  remove?: boolean;
}

export function ceiling(program: Command): void {
  program
    .command('ceiling')
    .description('set what a workspace or a person may spend each calendar month')
    .addArgument(new Argument('<scope>').choices(['workspace', 'user']))
    .argument('<name>')
    .option('--max-cost <usd>', 'in US dollars', dollars)
    .option('--max-tokens <n>', 'in tokens', wholeNumber(0))
    .addOption(new Option('--remove', 'lift both limits').conflicts(['maxCost', 'maxTokens']))
    .action(async (scope: 'workspace' | 'user', name: string, { maxCost, maxTokens, remove }: CeilingFlags) => {
      if (maxCost === undefined && maxTokens === undefined && !remove) {
        throw new Fault('invalid', 'Give --max-cost, --max-tokens or --remove. `pawl usage` shows the ceilings.');
      }
      const client = await connect();
      const { items } = await client.ceilings();
      const kept = remove ? undefined : items.find((each) => each.scope === scope && each.name === name.toLowerCase());
      const limits = {
        maxCostUsd: maxCost ?? kept?.maxCostUsd ?? null,
        maxTokens: maxTokens ?? kept?.maxTokens ?? null,
      };
      print((await import('../terminal/team-view.ts')).ceilingLine(await client.setCeiling({ scope, name }, limits)));
    });
}
