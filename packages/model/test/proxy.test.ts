import { afterEach, expect, test, vi } from 'vitest';
import { ask, chunks, serving } from './servers.ts';

afterEach(() => vi.unstubAllEnvs());

const saying = (content) => serving(() => chunks([{ content }]));
const askAt = (baseUrl) => ask({ model: 'openai-compatible/any', baseUrl });

/** This machine, by an address that is not treated as loopback. */
const asRemote = (url) => url.replace('127.0.0.1', '0.0.0.0');

function useProxy(proxy, except = '') {
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, proxy);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, except);
}

test.each(['http://', ''])(
  'a remote model is reached through a proxy named with %j, and a local one is not',
  async (scheme) => {
    const [proxy, model] = [await saying('Proxied.'), await saying('Direct.')];
    useProxy(proxy.url.replace('http://', scheme));
    expect(await askAt(asRemote(model.url))).toMatchObject({ parts: [{ text: 'Proxied.' }] });
    expect(await askAt(model.url)).toMatchObject({ parts: [{ text: 'Direct.' }] });
  },
);

test('a host in NO_PROXY is reached directly', async () => {
  const [proxy, model] = [await saying('Proxied.'), await saying('Direct.')];
  useProxy(proxy.url, 'example.com,0.0.0.0');
  expect(await askAt(asRemote(model.url))).toMatchObject({ parts: [{ text: 'Direct.' }] });
});

test("a refused tunnel is down, and its message holds no proxy's password", async () => {
  const [proxy, model] = [await saying('Proxied.'), await saying('Direct.')];
  proxy.server.on('connect', (_, socket) => socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n'));
  useProxy(proxy.url.replace('//', '//me:secret@'));

  const failure = await askAt(asRemote(model.url).replace('http:', 'https:'));

  expect(failure).toMatchObject({ cause: 'down', message: expect.stringContaining('407') });
  expect(failure.message).not.toContain('secret');
});

test('a proxy that cannot be used is never gone around', async () => {
  const [proxy, model] = [await saying('Proxied.'), await saying('Direct.')];
  useProxy(proxy.url.replace('http:', 'socks5:'));
  expect(await askAt(asRemote(model.url))).toMatchObject({ message: expect.stringContaining('HTTP_PROXY is not') });
  expect(model.requests).toEqual([]);
});
