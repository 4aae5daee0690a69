import { expect, onTestFinished, test } from 'vitest';
import { PEOPLE } from '../chat/fixture.ts';
import { unixTime } from '../chat/platform.ts';
import { startTelegram, TELEGRAM_ENV } from '../chat/telegram.ts';
import { until } from './server.ts';
import { canRunTeam, startTeam } from './team.ts';

test.runIf(canRunTeam)('replicas that race on a thread start one goal, and act on each message once', async () => {
  const telegram = await startTelegram();
  onTestFinished(telegram.close);
  const settings = { ...telegram.settings, webhookSecret: { env: 'TELEGRAM_HOOK' } };
  const team = await startTeam({
    team: { publicUrl: 'https://pawl.example', integrations: { people: PEOPLE, telegram: settings } },
    env: TELEGRAM_ENV,
  });
  const [{ url }] = await Promise.all([team.start('gateway'), team.addWorkspace('shop')]);
  const goals = async () => (await team.admin.get('/v1/goals')).body.items;
  const toBoth = (updates) =>
    Promise.all(updates.flatMap((each) => [url, team.url].map((at) => telegram.deliver(at, each))));
  const ways = ['one', 'two', 'three', 'four'];

  expect((await telegram.deliver(url, telegram.update(1, '/goal Forged'), 'another')).status).toBe(401);
  await telegram.deliver(url, telegram.update(1, '/goal Replayed', { date: unixTime() - 2 * 86_400 }));
  await toBoth(ways.map((way) => telegram.update(1, `/goal Mend add, way ${way}`)));
  await toBoth(ways.map((way) => telegram.update(1, `Mind way ${way}`)));
  await toBoth([telegram.update(1, '/goal drop')]);
  const last = await telegram.told('1/', /is cancelled/);
  await until(() => telegram.posts.length >= 9);

  const [goal, ...others] = await goals();
  const said = (await team.admin.get(`/v1/goals/${goal.id}/events?type=message.received`)).body.items;
  expect([goal.objective, others]).toEqual([expect.stringMatching(/^Mend add/), []]);
  expect(said).toHaveLength(4);
  expect(telegram.texts('1/').filter((text) => text.startsWith('This thread has goal'))).toHaveLength(3);
  expect(last.text).toContain(`https://pawl.example/goals/${goal.id}`);
  expect(telegram.webhook).toMatchObject({ url: 'https://pawl.example/chat/telegram', secret_token: 'webhook-secret' });
  expect(team.logs() + (await team.everythingStored())).not.toContain(TELEGRAM_ENV.TELEGRAM_BOT);
});
