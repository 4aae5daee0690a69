import type { Mirror } from '@pawl/git';
import type { Commands } from '@pawl/proto';
import { type Files, filesAt } from './files.ts';
import { looseNodeTests, nodeCommands } from './node.ts';
import { loosePythonTests, pythonCommands } from './python.ts';

/** The commands that were given, and for each that was not, what the project's files at that commit call for. */
export async function commandsFor(mirror: Mirror, commit: string, given: Commands): Promise<Commands> {
  return commandsIn(await filesAt(mirror, commit), given);
}

export async function commandsIn(files: Files, given: Commands): Promise<Commands> {
  const declared = await Promise.all([nodeCommands, pythonCommands, goCommands, cargoCommands].map((of) => of(files)));
  const make = await makeCommands(files);

  const setup = given.setup ?? (commandsOf(declared, 'setup').join(' && ') || undefined);
  const lint = given.lint ?? everyOne(commandsOf(declared, 'lint')) ?? make.lint;
  const test =
    given.test ??
    everyOne(commandsOf(declared, 'test')) ??
    make.test ??
    everyOne([await looseNodeTests(files), loosePythonTests(files)].filter((command) => command !== undefined));
  return { ...(setup && { setup }), ...(test && { test }), ...(lint && { lint }) };
}

const commandsOf = (languages: Commands[], kind: keyof Commands) => languages.flatMap((each) => each[kind] ?? []);

/** One language's failure must not keep another's checks from running. */
function everyOne(commands: string[]): string | undefined {
  if (commands.length < 2) return commands[0];
  return `failed=0; ${commands.map((command) => `${command} || failed=1; `).join('')}exit $failed`;
}

async function goCommands(files: Files): Promise<Commands> {
  if (!files.has('go.mod')) return {};
  const downloads = /^require\b/m.test(await files.text('go.mod')) && !files.has('vendor/modules.txt');
  return { setup: downloads ? 'go mod download' : undefined, test: 'go test ./...' };
}

async function cargoCommands(files: Files): Promise<Commands> {
  if (!files.has('Cargo.toml')) return {};
  // With no lockfile, `cargo fetch` would write one. `cargo test` then downloads for itself.
  const downloads = /^source = /m.test(await files.text('Cargo.lock'));
  return { setup: downloads ? 'cargo fetch --locked' : undefined, test: 'cargo test --workspace --no-fail-fast' };
}

async function makeCommands(files: Files): Promise<Commands> {
  const makefile = await files.text(['GNUmakefile', 'makefile'].find(files.has) ?? 'Makefile');
  const targets = [...makefile.matchAll(/^([\w .-]+):(?!=)/gm)].flatMap(([, names = '']) => names.split(' '));
  const make = (...names: string[]) => names.filter((name) => targets.includes(name)).map((name) => `make ${name}`)[0];
  return { test: make('test', 'tests', 'check'), lint: make('lint') };
}
