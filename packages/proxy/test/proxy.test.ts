import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createProxy } from '../src/index.ts';

// Every name leads to this machine, so that nothing leaves it. Only the proxy's own lookup knows these names.
vi.mock('node:dns/promises', () => ({ lookup: async () => [{ address: '127.0.0.1', family: 4 }] }));
afterEach(() => vi.unstubAllEnvs());

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return server.address().port;
}

async function startSite() {
  const requests = [];
  const server = createHttpServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await text(request) });
    response.end('from the site');
  });
  return { requests, server, port: await listen(server) };
}

const startProxy = (...allowHosts) => startProxyFor({ allowHosts });

async function startProxyFor(policy) {
  vi.stubEnv('http_proxy', '').stubEnv('HTTP_PROXY', '').stubEnv('https_proxy', '').stubEnv('HTTPS_PROXY', '');
  vi.stubEnv('no_proxy', '').stubEnv('NO_PROXY', '');
  const refused = [];
  const proxy = createProxy(policy, (host) => refused.push(host));
  const port = await listen(createServer(proxy.accept));
  onTestFinished(proxy.close);
  const open = (request) => {
    const socket = connect(port, '127.0.0.1');
    socket.write(request);
    return socket;
  };
  return { ...proxy, refused, open, send: (request) => text(open(request)) };
}

const get = (url) => `GET ${url} HTTP/1.1\r\nHost: elsewhere.test\r\nConnection: close\r\n\r\n`;
const tunnel = (authority) => `CONNECT ${authority} HTTP/1.1\r\nHost: ${authority}\r\n\r\n`;

test('a plain request reaches the address that was checked, under the name that was checked', async () => {
  const site = await startSite();
  const proxy = await startProxy('site.test');
  const reply = await proxy.send(
    `POST http://site.test:${site.port}/a?b HTTP/1.1\r\nHost: elsewhere.test\r\nProxy-Authorization: x\r\nConnection: close\r\nContent-Length: 2\r\n\r\nhi`,
  );
  expect(reply).toMatch(/^HTTP\/1.1 200 .*from the site/s);
  expect(site.requests).toMatchObject([{ url: '/a?b', body: 'hi', headers: { host: `site.test:${site.port}` } }]);
  expect(site.requests[0].headers).not.toHaveProperty('proxy-authorization');
});

test('a tunnel carries the bytes that came with the CONNECT', async () => {
  const site = await startSite();
  const proxy = await startProxy(`site.test:${site.port}`);
  expect(await proxy.send(tunnel(`site.test:${site.port}`) + get('/'))).toMatch(/200 Connection.*from the site/s);
});

test('a refusal names the host and the remedy, and is reported', async () => {
  const site = await startSite();
  const proxy = await startProxy('*.site.test');
  const [direct, rebound] = [`127.0.0.1:${site.port}`, `www.site.test:${site.port}`];

  expect(await proxy.send(get(`http://${direct}/`))).toMatch(/^HTTP\/1.1 403 .*not an allowed host.*--allow-host 127/);
  expect(await proxy.send(tunnel(rebound))).toMatch(/^HTTP\/1.1 403 .*private address.*--allow-host www/);
  expect(site.requests).toEqual([]);
  expect(proxy.refused).toEqual([direct, rebound]);
});

test('an allowed host that is down is a bad gateway, not a refusal', async () => {
  const site = await startSite();
  const proxy = await startProxy('site.test');
  site.server.close();
  for (const request of [get(`http://site.test:${site.port}/`), tunnel(`site.test:${site.port}`)]) {
    expect(await proxy.send(request)).toMatch(/^HTTP\/1.1 502 .*ECONNREFUSED/);
  }
  expect(proxy.refused).toEqual([]);
});

test.each([get('/'), get('ftp://site.test/'), tunnel('site.test'), 'nonsense\r\n\r\n'])(
  'a malformed request gets 400: %j',
  async (request) => expect(await (await startProxy('site.test')).send(request)).toMatch(/^HTTP\/1.1 400/),
);

test("the server's own proxy carries allowed traffic only, and its password stays outside", async () => {
  const upstream = await startSite();
  upstream.server.on('connect', ({ url, headers }, socket) => {
    upstream.requests.push({ url, headers });
    socket.end('HTTP/1.1 200 OK\r\n\r\nfrom the tunnel');
  });
  const proxy = await startProxy('site.test');
  const url = `http://me:p%40ss@127.0.0.1:${upstream.port}`;
  vi.stubEnv('HTTPS_PROXY', url).stubEnv('HTTP_PROXY', url);

  expect(await proxy.send(tunnel('site.test:443'))).toBe('HTTP/1.1 200 Connection established\r\n\r\nfrom the tunnel');
  expect(await proxy.send(get('http://site.test/a'))).toContain('from the site');
  expect(await proxy.send(tunnel('other.test:443'))).toContain('403');
  const headers = { 'proxy-authorization': `Basic ${btoa('me:p@ss')}` };
  expect(upstream.requests).toMatchObject([
    { url: 'site.test:443', headers },
    { url: 'http://site.test/a', headers },
  ]);
});

test('closing the proxy ends both sides of its tunnels', async () => {
  const server = createServer();
  const port = await listen(server);
  const proxy = await startProxy('site.test');
  const client = proxy.open(tunnel(`site.test:${port}`));
  const [[remote]] = await Promise.all([once(server, 'connection'), once(client, 'data')]);

  proxy.close();
  expect(await Promise.all([text(remote), text(client)])).toEqual(['', '']);
});

test.for([302, 401, 404, 500])(
  "a registry's %i that repeats the token reaches the sandbox without it",
  async (status) => {
    const echo = ({ headers: { authorization } }, response) =>
      response.writeHead(status, authorization, { 'npm-notice': authorization, location: '/b' }).end(authorization);
    const host = `127.0.0.1:${await listen(createHttpServer(echo))}`;
    const proxy = await startProxyFor({ allowHosts: [host], registries: [{ url: `http://${host}`, token: 'secret' }] });

    const reply = await proxy.send(get(`http://${host}/a`));

    expect(reply).toContain(`HTTP/1.1 ${status}`);
    expect(reply).not.toContain('secret');
    expect(reply).toContain('location: /b');
  },
);
