import { runCli } from '@pawl/cli';

await runCli(process.argv.slice(2));
