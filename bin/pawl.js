#!/usr/bin/env node
// Everything in this folder must run on Node 20, and import nothing but Node's own modules.

if (Number.parseInt(process.versions.node, 10) >= 24) {
  process.getBuiltinModule('node:module').enableCompileCache();
  await import('../dist/lib/main.js');
} else {
  const { relaunch } = await import('./toolchain.js');
  relaunch(new URL(import.meta.url));
}
