import { Argument, type Command } from 'commander';
import { completions, SCRIPTS } from '../completion.ts';
import { reconnect } from '../connect.ts';
import { EXIT } from '../exit.ts';
import { print } from '../terminal/output.ts';

export function completion(program: Command): void {
  program
    .command('completion')
    .description("print a shell's completion script")
    .addArgument(new Argument('<shell>').choices(Object.keys(SCRIPTS)))
    .action((shell: keyof typeof SCRIPTS) => print(SCRIPTS[shell]));

  program.command('__complete [words...]', { hidden: true }).action(async (words: string[]) => {
    const found = await completions(program, words, goalIds);
    if (found.length > 0) print(found.join('\n'));
    else process.exitCode = EXIT.failure;
  });
}

/** Pressing Tab never starts a server. */
async function goalIds(): Promise<string[]> {
  const { items } = await (await reconnect(0)).goals();
  return items.map(({ id }) => id);
}
