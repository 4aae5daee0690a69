// A server in a process of its own: it runs one command in a sandbox, prints the output and stays.
import { DEFAULT_SETTINGS } from '@pawl/proto';
import { createRuntimes } from '../src/index.ts';

const [dataDir, goalId, command] = process.argv.slice(2);
const runtime = await createRuntimes({ dataDir }).pick('bubblewrap');
const spec = { goalId, role: 'actor', round: 1, settings: DEFAULT_SETTINGS };
const sandbox = await runtime.open(spec, new AbortController().signal);
console.log((await sandbox.run(command, { timeoutSeconds: 60 })).output);
