import { generateKeyPairSync } from 'node:crypto';
import { LIMITS } from '@pawl/proto';
import { expect } from 'vitest';
import { DISCORD_ENV, startDiscord } from '../chat/discord.ts';
import { testWith } from '../chat/fixture.ts';
import { unixTime } from '../chat/platform.ts';
import { SLACK_ENV, startSlack } from '../chat/slack.ts';
import { startTelegram, TELEGRAM_ENV } from '../chat/telegram.ts';
import { announceBody } from './oversized.ts';
import { call, FIXED_ADD, fixAdd, gate, say, verdict } from './script.ts';
import { until } from './server.ts';

const test = testWith(async () => {
  const [slack, telegram, discord] = await Promise.all([startSlack(), startTelegram(), startDiscord()]);
  return {
    ...{ slack, telegram, discord },
    env: { ...SLACK_ENV, ...TELEGRAM_ENV, ...DISCORD_ENV },
    channels: {
      slack: { ...slack.settings, appToken: { env: 'SLACK_APP' } },
      telegram: telegram.settings,
      discord: discord.settings,
    },
    close: () => [slack, telegram, discord].map((platform) => platform.close()),
  };
});

const PINGS = `<!channel> <@U2> @everyone @someone <@&5> ${'<*@> '.repeat(2000)}`;

/** Opens a Slack thread with a mention. `reply` writes in it, and waits for the answer if it is given a pattern. */
async function slackThread({ slack, pawl }, text, user = 'U1') {
  const opening = slack.event(user, `@Pawl ${text}`);
  const { ts } = opening.event;
  await slack.deliver(pawl.url, opening);
  const told = (pattern) => slack.told(ts, pattern);
  async function reply(words, pattern = undefined, from = user) {
    const payload = slack.event(from, words, { thread_ts: ts });
    await slack.deliver(pawl.url, payload);
    if (pattern) await told(pattern);
    return payload;
  }
  return { opening, told, reply, texts: () => slack.texts(ts) };
}

test('a Slack thread starts a goal, answers its question, and hears of nothing but its stops', async ({ chat }) => {
  const { slack, pawl } = chat;
  const judge = [verdict('blocked', { question: `Which way? ${PINGS}` })];
  const { goals, model, repository } = await chat.prepare('slack', { actor: fixAdd, judge });

  const thread = await slackThread(chat, 'workspace=slack Make add & mul work for a < b');
  await slack.deliver(pawl.url, { ...thread.opening, event: { ...thread.opening.event, type: 'app_mention' } });
  const question = await thread.told(/is blocked.*Which way.*Answer with a reply here/s);
  await thread.reply('A viewer and a stranger may chat here.', undefined, 'U2');
  await thread.reply('/goal drop', undefined, 'U9');
  await slack.deliver(pawl.url, await thread.reply('The usual way.', /^Passed on/));
  await thread.told(/is completed/);
  await thread.reply('Thank you, all done');
  await thread.reply('@Pawl And one more thing', /is completed\. Start another/);

  const [goal, ...others] = await goals();
  expect(goal).toMatchObject({ objective: 'Make add & mul work for a < b', owner: 'operator' });
  expect(goal.origin).toEqual({ channel: 'slack', ref: `C1/${thread.opening.event.ts}` });
  expect([others, repository.read('src/add.js')]).toEqual([[], FIXED_ADD]);
  expect(await pawl.events(goal.id, 'message.received')).toMatchObject([{ by: 'operator' }]);
  expect(JSON.stringify(model.of('actor').at(-1).messages)).toContain('The usual way.');
  expect(thread.texts()).toHaveLength(5);
  expect(question.text).not.toContain('<');
  expect(question.text.length).toBeLessThanOrEqual(4000);
  expect(question.body).toMatchObject({ mrkdwn: 'false', link_names: 'false', unfurl_links: 'false' });
});

test("each of the composer's commands works in a thread, within the sender's role and workspaces", async ({ chat }) => {
  const working = gate(say('Still here.'));
  const plan = call('plan', { checklist: [{ text: 'Mend add', status: 'doing' }] });
  const { goals } = await chat.prepare('commands', { actor: [plan, working, working, working] });
  const { reply, told } = await slackThread(chat, '/goal workspace=commands Mend add');
  await working.reached;

  await reply('/goal show', /is running/, 'U2');
  await reply('/goal pause', /takes the role operator, and yours is viewer/, 'U2');
  await reply('/goal show', /not one of yours/, 'U3');
  await reply('/goal Something else', /This thread has goal/);
  await reply('/goal plan', /▶ Mend add/);
  await reply('/goal pause', /is paused.*Run \/goal resume to go on/s);
  await reply('/goal budget rounds=7 cost=2', /Rounds: \d of 7.*of 2$/s);
  await reply('/goal budget', /Rounds: \d of 7/, 'U2');
  await reply('/goal budget rounds=lots', /give a whole number/);
  await reply('/goal set Mend add and mul', /objective is replaced/);
  await reply('/goal complete', /Tests: 1 passing, 1 failing/);
  await reply('/accept', /nothing in it is waiting for review/);
  await reply('/land', /No round is waiting to land/);
  await reply('/goal resume', /^Resumed/);
  await reply('/goal drop', /is cancelled.*by operator/s);
  await reply('/diagnose-fix Mend mul');
  await told(/Started goal \w+ in commands: Mend mul/);
  await reply('/goal drop', /is cancelled/);

  expect(await goals()).toMatchObject([
    { kind: 'fix', objective: 'Mend mul', status: 'cancelled' },
    { kind: 'goal', objective: 'Mend add and mul', status: 'cancelled', budget: { maxRounds: 7, maxCostUsd: 2 } },
  ]);
});

test('a forged, stale, unknown or unentitled Slack message starts nothing', async ({ chat }) => {
  const { slack, pawl } = chat;
  const { goals } = await chat.prepare('guarded', {});
  const order = '/goal workspace=guarded Mend add';
  const event = slack.event('U1', `@Pawl ${order}`);

  expect((await slack.deliver(pawl.url, event, { secret: 'another' })).status).toBe(401);
  expect((await slack.deliver(pawl.url, event, { time: unixTime() - 400 })).status).toBe(401);
  expect((await fetch(`${pawl.url}/chat/slack`, { method: 'POST' })).status).toBe(401);
  await slack.deliver(pawl.url, slack.event('U1', `@Pawl ${order}`, { bot_id: 'B1' }));
  await slack.deliver(pawl.url, slack.event('U1', order));
  await (await slackThread(chat, order, 'U9')).told(/does not know you.*U9/);
  await (await slackThread(chat, order, 'U2')).told(/takes the role operator/);
  await (await slackThread(chat, order, 'U3')).told(/no workspace named guarded/);
  await (await slackThread(chat, '/goal Mend add', 'U3')).told(/You have no workspace/);
  await (await slackThread(chat, `${order} ${'x'.repeat(100_000)}`)).told(/at most 100000 characters/);
  await (await slackThread(chat, 'hello')).told(/\/goal explicit/);

  expect(await goals()).toEqual([]);
  const verified = await slack.deliver(pawl.url, { type: 'url_verification', challenge: 'abc' });
  expect(verified.body).toEqual({ challenge: 'abc' });
});

test('Socket Mode comes back after a break, and a reply waits out a rate limit', async ({ chat: { slack } }) => {
  await until(() => slack.sockets.clients.size > 0);
  for (const socket of slack.sockets.clients) socket.terminate();
  slack.troubles.push('limit');
  const direct = slack.event('U1', '/help', { channel: 'D1', channel_type: 'im' });

  await slack.push(direct);

  expect((await slack.told(direct.event.ts, /\/diagnose-fix/)).body.channel).toBe('D1');
  expect(slack.troubles).toEqual([]);
});

test('a plan is rejected and then accepted from Telegram, and no name in it is a mention', async ({ chat }) => {
  const { telegram } = chat;
  const actor = [say(`First plan. ${PINGS}`), say('Second plan.'), ...fixAdd];
  const { goals, model } = await chat.prepare('telegram', { actor });
  const topic = { chat: { id: -5, type: 'supergroup' }, is_topic_message: true, message_thread_id: 8 };
  const write = (text, fields = {}) => telegram.push(telegram.update(1, text, { ...topic, ...fields }));
  const told = (pattern) => telegram.told('-5/8', pattern);
  telegram.troubles.push('limit');

  telegram.push(telegram.update(9, '/goal workspace=telegram Mend mul'));
  write('/goal@other_bot workspace=telegram Mend mul');
  write('/goal workspace=telegram Mend mul', { forward_origin: { type: 'hidden_user' } });
  write('/goal@pawl_bot explicit workspace=telegram Mend add');
  const review = await told(/needs review.*First plan.*with \/accept, or run \/reject <why>/s);
  write('/reject Too vague');
  await told(/Second plan/);
  write('/accept');
  await told(/is completed/);

  await telegram.told('9/', /does not know you/);
  expect(await goals()).toMatchObject([{ objective: 'Mend add', origin: { channel: 'telegram' } }]);
  expect(JSON.stringify(model.of('actor')[1].messages)).toContain('Too vague');
  expect(review.text).not.toContain('@');
  expect(review.body.parse_mode).toBeUndefined();
});

test('a goal completes while Discord is down, and its new thread is told later, in order', async ({ chat }) => {
  const { discord } = chat;
  const judge = [verdict('done', { reason: PINGS })];
  const { goals } = await chat.prepare('discord', { actor: fixAdd, judge });
  discord.troubles = Array(1000).fill('error');
  const mention = discord.message('1', '@Pawl workspace=discord Mend add');

  await discord.push(discord.message('1', '/goal workspace=discord Not for Pawl'));
  await discord.push(mention);
  await discord.push(mention);
  await until(async () => (await goals())[0]?.status === 'completed');
  expect(discord.posts).toEqual([]);
  discord.troubles = [];
  const news = await discord.told(mention.id, /is completed/);

  expect(discord.texts(mention.id)).toEqual([expect.stringMatching(/^Started goal/), news.text]);
  expect(news.text).not.toContain('@');
  expect(news.body.allowed_mentions).toEqual({ parse: [] });
  expect(await goals()).toHaveLength(1);

  discord.troubles.push('limit');
  await discord.push(discord.message('1', '/goal show', mention.id));
  await discord.told(mention.id, /Tests: 2 passing/);
});

test.for(['slack', 'discord'])('a webhook for %s is refused unread past its own limit', async (name, { chat }) => {
  const answer = await announceBody(`${chat.pawl.url}/chat/${name}`, LIMITS.chatHookBytes + 1);

  expect(answer).toMatchObject({ status: 413, detail: 'A request may be at most 1 MiB.' });
});

test("Discord's slash commands count only with a fresh signature, and once", async ({ chat }) => {
  const { discord, pawl } = chat;
  const { goals } = await chat.prepare('slash', { actor: gate(say('Never.')) });
  const command = discord.interaction('1', 'diagnose-fix', 'workspace=slash Mend add');
  const forged = discord.interaction('1', 'goal', 'workspace=slash Mend mul');
  const send = (interaction, options = {}) => discord.deliver(pawl.url, interaction, options);

  expect((await send(forged, { key: generateKeyPairSync('ed25519').privateKey })).status).toBe(401);
  expect((await send(forged, { time: unixTime() - 400 })).status).toBe(401);
  expect((await send({ type: 1 })).body).toEqual({ type: 1 });
  await send(discord.interaction('9', 'goal', 'workspace=slash Mend mul'));
  expect((await send(command)).body).toMatchObject({ type: 4, data: { allowed_mentions: { parse: [] } } });
  const drop = discord.interaction('1', 'goal', 'drop');
  await discord.push(drop, 'INTERACTION_CREATE');
  await discord.told('200', /is cancelled/);
  await send(command);
  await send(discord.interaction('1', 'goal', 'show'));
  await discord.told('200', /is cancelled.*Rounds:/s);

  expect(await goals()).toMatchObject([{ kind: 'fix', objective: 'Mend add' }]);
  expect(discord.callbacks[drop.id].data.content).toBe('/goal drop');
  expect(discord.commands.map(({ name }) => name)).toContain('goal');
});
