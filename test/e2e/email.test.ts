import { describe, expect } from 'vitest';
import { testWith } from '../chat/fixture.ts';
import { lacksMailServers, startMail, writeMail } from '../chat/mail.ts';
import { FIXED_ADD, fixAdd, verdict } from './script.ts';
import { until } from './server.ts';

const test = testWith(async () => {
  const mail = await startMail();
  return { mail, env: mail.env, channels: { email: { ...mail.settings, workspace: 'shop' } }, close: mail.close };
});

describe.skipIf(lacksMailServers)('email', () => {
  test('a signed mail starts a goal, a reply answers it, and nothing else is obeyed or answered', async ({ chat }) => {
    const { mail, pawl } = chat;
    const judge = [verdict('blocked', { question: 'Which way?\r\nBcc: other@example.net' })];
    const { goals, repository } = await chat.prepare('shop', { actor: fixAdd, judge });
    const told = (pattern) => until(async () => (await mail.sent()).find(({ Text }) => pattern.test(Text)));
    const request = await writeMail({
      subject: '=?utf-8?q?Mend_add=0D=0ABcc:_other@example.net?=',
      messageId: '<request@example.com>',
      replyTo: 'other@example.net',
      attachments: [{ filename: 'trace.txt', content: 'add(2, 3) = -1' }],
    });

    await mail.refuseMail(true);
    await mail.put(await writeMail({ subject: 'Forged mail', dkim: null }));
    await mail.put(await writeMail({ subject: 'Stranger mail', from: 'stranger@example.com' }));
    await mail.put(request);
    await mail.put(request);
    await until(async () => (await goals())[0]?.status === 'blocked');
    expect(await mail.sent()).toEqual([]);
    await mail.refuseMail(false);
    const question = await told(/Which way/);

    const inReplyTo = `<${question.MessageID}>`;
    await mail.put(await writeMail({ inReplyTo, text: 'I am away.', headers: { 'Auto-Submitted': 'auto-replied' } }));
    const answer = await writeMail({ inReplyTo, text: 'The usual way.\n\nOn 4 Jan 2027, Pawl wrote:\n> Which way?\n' });
    await mail.put(answer);
    await mail.put(answer);
    await told(/is completed/);
    await until(async () => (await mail.unread()) === 0);
    await mail.put(await writeMail({ references: '<request@example.com>', text: '/goal show\n\nThanks' }));
    await told(/Tests: 2 passing/);

    const [goal, ...others] = await goals();
    const sent = await mail.sent();
    expect([goal.origin.channel, others, repository.read('src/add.js')]).toEqual(['email', [], FIXED_ADD]);
    expect(goal.objective).toMatch(/^Mend add.*\n\nIt subtracts\.$/s);
    expect((await pawl.events(goal.id, 'model.prompted')).flatMap(({ data }) => data.attachments)).toContain(
      'trace.txt',
    );
    expect(await pawl.events(goal.id, 'message.received')).toMatchObject([{ data: { text: 'The usual way.' } }]);
    expect(sent.map(({ To, Cc, Bcc }) => [To, Cc ?? [], Bcc ?? []].flat().map(({ Address }) => Address))).toEqual(
      Array(5).fill(['operator@example.com']),
    );
    expect(question.headers).toMatchObject({
      'In-Reply-To': ['<request@example.com>'],
      'Auto-Submitted': ['auto-replied'],
    });
  });
});
