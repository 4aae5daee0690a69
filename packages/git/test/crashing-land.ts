// Lands a round, and dies with every git process that it started just before its Nth effect on the outside world.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { createMirrors } from '../src/index.ts';

const { dir, location, request, step } = JSON.parse(process.argv[2]);
const mirror = await createMirrors(dir).open({ location });

let steps = 0;
const effects = [
  [childProcess, ['spawn']],
  [fs, ['renameSync', 'unlinkSync', 'rmdirSync', 'rmSync', 'linkSync']],
];
for (const [module, names] of effects) {
  for (const name of names) {
    const real = module[name];
    module[name] = (...args) => {
      if (++steps === step) process.kill(-process.pid, 'SIGKILL');
      return real(...args);
    };
  }
}
syncBuiltinESMExports();
await mirror.land(request);
