import { runCli } from '@pawl/cli';
import manifest from '../../package.json' with { type: 'json' };

await runCli(process.argv.slice(2), {
  version: manifest.version,
  serve: async (options) => (await import('./serve.ts')).serve(options),
  serveOne: async (options) => (await import('./service.ts')).serveOne(options),
  demo: async (folder) => (await import('./demo.ts')).startDemo(folder),
});
