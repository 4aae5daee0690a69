import type { Command } from 'commander';

/** Each script asks `pawl __complete` what may follow the words so far, and offers files when nothing may. */
export const SCRIPTS = {
  bash: `_pawl() {
  COMPREPLY=($(compgen -W "$(pawl __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)" -- "$2"))
}
complete -o default -F _pawl pawl`,
  zsh: `_pawl() {
  local -a found=(\${(f)"$(pawl __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _pawl pawl`,
  fish: `complete -c pawl -f -a '(pawl __complete -- (commandline -opc)[2..] (commandline -ct | string collect -a) 2>/dev/null; or __fish_complete_path (commandline -ct))'`,
};

/** What the last of `words`, which is still being typed, could become. */
export async function completions(program: Command, words: string[], goalIds: () => Promise<string[]>) {
  const typed = words.at(-1) ?? '';
  const offered = await candidates(program, words.slice(0, -1), typed, goalIds);
  // Bash expands what it is offered, and ids come from a server.
  return offered.filter((word) => word.startsWith(typed) && /^[\w-]+$/.test(word));
}

async function candidates(
  command: Command,
  before: string[],
  typed: string,
  goalIds: () => Promise<string[]>,
): Promise<readonly string[]> {
  const help = command.createHelp();
  const subcommands = help.visibleCommands(command);
  const subcommand = subcommands.find((each) => each.name() === before[0]);
  if (subcommand) return candidates(subcommand, before.slice(1), typed, goalIds);

  const options = help.visibleOptions(command);
  const awaiting = options.find(({ required, long, short }) => required && [long, short].includes(before.at(-1) ?? ''));
  if (awaiting) return awaiting.argChoices ?? [];
  if (typed.startsWith('-')) return options.flatMap(({ long }) => long ?? []);
  const [argument] = command.registeredArguments;
  if (argument?.name() === 'id') return goalIds();
  return argument?.argChoices ?? subcommands.map((each) => each.name());
}
