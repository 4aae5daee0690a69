/** The flags that set what a goal must prove and how, which `run`, `fix` and `edit` share. */
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Attachment, Condition } from '@pawl/proto';
import { messageOf } from '@pawl/proto/fault';
import { LIMITS } from '@pawl/proto/limits';
import { type Command, InvalidArgumentError } from 'commander';
import { type BudgetFlags, budgetOf, repeatable } from './flags.ts';

export interface TermFlags extends BudgetFlags {
  setup?: string;
  test?: string;
  quickTest?: string;
  lint?: string;
  service?: string[];
  check?: string[];
  criterion?: Condition[];
  review?: string[];
  knownFailing?: string[];
  allowTestEdits?: string[];
  image?: string;
  allowHost?: string[];
}

export const addTermFlags = (command: Command): Command =>
  command
    .optionsGroup('Checks (* may be repeated):')
    .option('--setup <command>', 'installs dependencies')
    .option('--test <command>', 'runs the whole test suite')
    .option('--quick-test <command>', 'runs the tests that the files in "$@" affect, to reject a round early')
    .option('--lint <command>', 'runs the linter')
    .option('--service <command>', '* started in each sandbox, such as a test database', repeatable)
    .option('--check <command>', '* must exit 0 before the goal can complete', repeatable)
    .option('--criterion <text|json>', '* words for the judge to confirm, or a condition in JSON', criterion)
    .option('--review <text>', '* something that a person must accept', repeatable)
    .option('--known-failing <glob>', '* tests, red at the start, that need not pass', repeatable)
    .option('--allow-test-edits <glob>', '* tests that the actor may change', repeatable)
    .optionsGroup('Sandbox:')
    .option('--image <name>', 'the container image, under Docker and Kubernetes')
    .option('--allow-host <host>', '* a host that the sandbox may reach', repeatable);

/** The server checks a condition's shape, and names what is wrong with it. */
function criterion(text: string, earlier: Condition[] = []): Condition[] {
  try {
    return [...earlier, text.trimStart().startsWith('{') ? JSON.parse(text) : { kind: 'judge', description: text }];
  } catch (error) {
    throw new InvalidArgumentError(`It starts as JSON does, but is not: ${messageOf(error)}`);
  }
}

/** A flag that was not given is left out, so that the workspace's setting or pawl.yaml's shows through. */
export function termsOf(flags: TermFlags) {
  const { setup, test, quickTest, lint, knownFailing, allowTestEdits, image } = flags;
  const { check = [], criterion = [], review = [] } = flags;
  const criteria: Condition[] = [
    ...check.map((command) => ({ kind: 'command', command }) as const),
    ...criterion,
    ...review.map((description) => ({ kind: 'human', description }) as const),
  ];
  return {
    ...{ setup, test, quickTest, lint, knownFailing, allowTestEdits, image },
    criteria: criteria.length > 0 ? criteria : undefined,
    services: flags.service?.map((command) => ({ command })),
    allowHosts: flags.allowHost,
    budget: budgetOf(flags),
  };
}

export const addAttachFlag = (command: Command): Command =>
  command.option('--attach <file>', 'a file or image for the actor, never committed; may be repeated', attachment);

/** Base64 adds a third, and the rest of the request needs room too. */
const ATTACHMENT_BYTES = LIMITS.requestBytes / 2;

function attachment(path: string, earlier: Attachment[] = []): Attachment[] {
  const name = basename(path);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InvalidArgumentError('There is no such file.');
  if (stats.size > ATTACHMENT_BYTES) throw new InvalidArgumentError(`The limit is ${ATTACHMENT_BYTES / 2 ** 20} MiB.`);
  if (earlier.some((file) => file.name === name)) throw new InvalidArgumentError('Another attachment has that name.');
  return [...earlier, { name, base64: readFileSync(path, 'base64') }];
}
