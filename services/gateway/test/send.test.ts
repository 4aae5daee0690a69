import { RetryAfter } from '@pawl/followers';
import { DISCORD_ENV, startDiscord } from '@pawl/test/chat/discord';
import { SLACK_ENV, startSlack } from '@pawl/test/chat/slack';
import { startTelegram, TELEGRAM_ENV } from '@pawl/test/chat/telegram';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDiscord } from '../src/chat/discord.ts';
import { openSlack } from '../src/chat/slack.ts';
import { openTelegram } from '../src/chat/telegram.ts';

test.each([
  ['Slack', startSlack, openSlack, SLACK_ENV, { channel: 'C1', thread_ts: '1.1' }],
  ['Telegram', startTelegram, openTelegram, TELEGRAM_ENV, { chat: '1' }],
  ['Discord', startDiscord, openDiscord, DISCORD_ENV, {}],
])('%s takes a text of any length, and each refusal is passed on with its wait', async (_, start, open, env, route) => {
  const platform = await start();
  onTestFinished(platform.close);
  onTestFinished(() => void vi.unstubAllEnvs());
  const channel = open(platform.settings, {});
  const send = (text) => channel.send({ thread: '100', route }, text, 'key').catch((error) => error);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);

  expect(await send('<&@*'.repeat(20_000))).toBeUndefined();
  Object.assign(platform, { troubles: ['error', 'limit'], waitSeconds: 30 });
  const [down, limited] = [await send('Down.'), await send('Limited.')];

  expect([down instanceof Error, down instanceof RetryAfter, limited instanceof RetryAfter]).toEqual([
    true,
    false,
    true,
  ]);
  expect(Math.round(limited.ms / 1000)).toBe(30);
  expect(platform.posts).toHaveLength(1);
});
