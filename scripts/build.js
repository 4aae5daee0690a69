import { execFileSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { linkCommand, root, whenStale } from './checkout.js';

const DAY_MS = 86_400_000;

process.chdir(root);
mkdirSync('dist', { recursive: true });
const stage = mkdtempSync('dist/.stage-');
try {
  await bundle();
  copyAssets();
  buildWebApp();
  publish();
  linkCommand();
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) throw error;
  process.exitCode = 1;
} finally {
  rmSync(stage, { recursive: true });
}

function bundle() {
  const entries = ['app/src/main.ts', ...globSync('packages/*/src/*-worker.ts')];
  return build({
    entryPoints: entries.map((file) => ({ in: file, out: basename(file, '.ts') })),
    outdir: join(stage, 'lib'),
    chunkNames: 'chunk-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node24',
    // `cpu-features` is a native speed-up under dockerode, which does without it.
    external: [...Object.keys(manifest.dependencies), 'cpu-features'],
    // Bundled CommonJS libraries still `require` Node's own modules. A library may declare a `process` of its own.
    banner: {
      js: "const require = globalThis.process.getBuiltinModule('node:module').createRequire(import.meta.url);",
    },
    logLevel: 'warning',
  });
}

function buildWebApp() {
  const inputs = ['packages/web/src', 'packages/web/build.js', 'packages/client/src', 'proto/src', 'pnpm-lock.yaml'];
  whenStale('dist/.web-built', inputs, () =>
    execFileSync(process.execPath, ['packages/web/build.js', join(stage, 'assets/web')], { stdio: ['ignore', 2, 2] }),
  );
}

/** Two packages that give an asset the same name fail the build. An asset may be a link to a dependency's file. */
function copyAssets() {
  for (const asset of globSync('{app,packages/*,services/*}/assets/*')) {
    cpSync(asset, join(stage, 'assets', basename(asset)), {
      recursive: true,
      dereference: true,
      force: false,
      errorOnExist: true,
    });
  }
}

/**
 * A server may be running from `dist`, and loads chunks as it needs them. So each file is renamed into place,
 * chunks before the entries that name them, and the chunks of an earlier build stay for a day.
 */
function publish() {
  const staged = globSync('**/{*,.*}', { cwd: stage, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(stage, join(entry.parentPath, entry.name)));
  const isChunk = (file) => basename(file).startsWith('chunk-') || file.includes('web/static');
  for (const file of staged.toSorted((a, b) => isChunk(b) - isChunk(a))) {
    mkdirSync(dirname(join('dist', file)), { recursive: true });
    renameSync(join(stage, file), join('dist', file));
  }
  for (const file of globSync('dist/lib/*')) {
    if (statSync(file).mtimeMs < Date.now() - DAY_MS) rmSync(file);
  }
}
