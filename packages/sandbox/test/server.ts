// A server in a process of its own: it runs one command in a sandbox, prints the output and stays.
import { DEFAULT_SETTINGS } from '@pawl/proto';
import { createRuntimes } from '../src/index.ts';

const { options, name, goalId, settings, command } = JSON.parse(process.argv[2]);
const runtime = await createRuntimes(options).pick(name);
const spec = { goalId, role: 'actor', round: 1, settings: { ...DEFAULT_SETTINGS, ...settings } };
const sandbox = await runtime.open(spec, new AbortController().signal);
console.log((await sandbox.run(command, { timeoutSeconds: 60 })).output);
