import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:http2';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { sealTicket, startProxyService } from '../src/index.ts';

const secret = 'shared with the controller';

async function start(serve = (_request, response) => response.end('from the site')) {
  const site = createServer(serve);
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close());
  const authority = `127.0.0.1:${site.address().port}`;
  const service = await startProxyService({ secret, host: '127.0.0.1', ports: { proxy: 0, canary: 0 } });

  /** What a relay does. */
  function present(ticket) {
    const session = connect(`http://127.0.0.1:${service.ports.proxy}`).on('error', () => {});
    onTestFinished(() => session.destroy());
    const open = () => session.request({ ':method': 'POST' }).on('error', () => {});
    const refusals = open().end(ticket);
    function get() {
      const stream = open();
      stream.write(`GET http://${authority}/ HTTP/1.0\r\n\r\n`);
      return text(stream.on('data', () => stream.end())).catch(() => '');
    }
    return { refusals, get };
  }
  return { site, service, policy: { allowHosts: [authority] }, authority, present };
}

test("each sandbox is held to its own ticket's hosts, and hears of its own refusals", async () => {
  const { service, policy, authority, present } = await start();
  const [allowed, other] = [policy, { allowHosts: [] }].map((each) => present(sealTicket(secret, each, 60)));
  expect(await Promise.all([allowed.get(), other.get()])).toEqual([
    expect.stringContaining('from the site'),
    expect.stringMatching(/^HTTP\/1.1 403 Pawl's sandbox may not/),
  ]);
  const [heard] = await Promise.all([Promise.all([text(allowed.refusals), text(other.refusals)]), service.stop()]);
  expect(heard).toEqual(['', `${authority}\n`]);
});

test('a ticket that is forged, cut, expired or missing opens nothing', async () => {
  const { service, policy, present } = await start();
  onTestFinished(service.stop);
  const tickets = [
    sealTicket('a guess', policy, 60),
    sealTicket(secret, policy, 60).slice(0, -8),
    sealTicket(secret, policy, -1),
    '',
  ];
  expect(await Promise.all(tickets.map((ticket) => present(ticket).get()))).toEqual(['', '', '', '']);
});

test('stopping lets a download finish', async () => {
  const { site, service, policy, present } = await start(() => {});
  const { get, refusals } = present(sealTicket(secret, policy, 60));
  refusals.resume();
  const download = get();
  const [, response] = await once(site, 'request');
  const stopped = service.stop();
  setTimeout(() => response.end('the rest'), 100);
  expect(await download).toContain('the rest');
  await stopped;
});
