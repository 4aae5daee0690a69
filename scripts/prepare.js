// npm runs this before it packs Pawl, and before it installs Pawl from a git URL.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { linkCommand, root, setUp } from './checkout.js';

const { npm_config_user_agent: agent, npm_command: command } = process.env;

// pnpm also runs it after every install, the one that `setUp` makes among them.
if (agent?.startsWith('pnpm/') && command !== 'pack' && command !== 'publish') {
  linkCommand();
} else {
  // An earlier build's chunks must not be shipped.
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  setUp();
}
