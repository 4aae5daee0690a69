import { join } from 'node:path';
import { relaunch } from '../bin/toolchain.js';
import { root, setUp, toolEnv } from './checkout.js';

setUp();
relaunch(join(root, 'node_modules/vitest/vitest.mjs'), toolEnv());
