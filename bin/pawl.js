#!/usr/bin/env node
// Everything in this folder must run on Node 20, and may import only Node's own modules.
import { cache } from './cache.js';

if (Number.parseInt(process.versions.node, 10) >= 24) {
  // By default compiled code is kept in the temporary folder, which other users can write to.
  process.getBuiltinModule('node:module').enableCompileCache(`${cache}/compiled`);
  await import('../dist/lib/main.js');
} else {
  // PATH is left alone, so that the user's project still gets the user's Node.
  const { relaunch } = await import('./toolchain.js');
  relaunch(process.argv[1]);
}
