// Builds the app into the folder that the first argument names.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const outDir = resolve(process.argv[2]);

await build({
  root: join(import.meta.dirname, 'src'),
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir,
    emptyOutDir: false,
    assetsDir: 'static',
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // The benchmark reports the size that matters, which is the compressed one.
    chunkSizeWarningLimit: 750,
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
});

for (const file of globSync(join(outDir, 'static/*.{js,css}')))
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
