import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from './server.ts';

/** The bundle names each source file in a comment above its code. */
const NOTE_SOURCES = `
  import { appendFileSync } from 'node:fs';
  import { registerHooks } from 'node:module';
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      const names = String(loaded.source).match(/^ *\\/\\/ (services|node_modules)\\/.*\\n/gm) ?? [];
      appendFileSync(process.env.PAWL_HOME + '/loaded', names.join(''));
      return loaded;
    },
  });`;

test('a server loads the code of the channels that are set up, and of no other', async () => {
  const pawl = await startServer({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(NOTE_SOURCES)}` });
  onTestFinished(pawl.remove);
  const parts = [
    'gateway/src/index.ts',
    'gateway/src/chat/',
    '@slack/',
    'grammy',
    '@discordjs/',
    'imapflow',
    'nodemailer',
  ];
  const loaded = () => parts.filter((part) => readFileSync(join(pawl.home, 'loaded'), 'utf8').includes(part));
  expect(loaded()).toEqual(parts.slice(0, 1));

  await pawl.kill('SIGTERM');
  const slack = { botToken: { env: 'UNUSED' }, signingSecret: { env: 'UNUSED' }, apiUrl: pawl.url };
  writeFileSync(join(pawl.home, 'integrations.json'), JSON.stringify({ slack }));
  await pawl.start();

  expect(loaded()).toEqual(parts.slice(0, 3));
});
