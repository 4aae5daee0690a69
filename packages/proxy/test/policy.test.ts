import { isIP } from 'node:net';
import { expect, test, vi } from 'vitest';
import { decide, loopbackPorts, parseAuthority } from '../src/policy.ts';
import { upstreamFor } from '../src/upstream.ts';

const PUBLIC = '203.0.113.7';
const answering =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address, family: isIP(address) }));
const verdict = async (allowHosts, authority, address = PUBLIC) =>
  (await decide({ allowHosts }, parseAuthority(authority), answering(address))).kind;

test.each([
  [[], 'registry.npmjs.org:443', 'allowed'],
  [[], 'PyPI.org.:443', 'allowed'],
  [[], 'registry.npmjs.org:22', 'refused'],
  [[], 'registry.npmjs.org.example.com:443', 'refused'],
  [[], 'github.com:443', 'refused'],
  [[], `${PUBLIC}:443`, 'refused'],
  [['example.com'], 'example.com:8443', 'allowed'],
  [['example.com'], 'www.example.com:443', 'refused'],
  [['example.com:443'], 'example.com:80', 'refused'],
  [['*.example.com'], 'a.b.example.com:443', 'allowed'],
  [['*.example.com'], 'example.com:443', 'refused'],
  [['*.example.com'], 'badexample.com:443', 'refused'],
  [['[::1]:80'], '[0:0::1]:80', 'allowed'],
])('with %j allowed, %s is %s', async (allowHosts, authority, expected) => {
  expect(await verdict(allowHosts, authority)).toBe(expected);
});

test.each([
  '127.0.0.1',
  '0.0.0.0',
  '10.1.2.3',
  '100.64.0.1',
  '169.254.1.1',
  '172.31.0.1',
  '192.168.0.1',
  '255.255.255.255',
  '::',
  '::1',
  '::ffff:127.0.0.1',
  '64:ff9b::a00:1',
  'fd00::1',
  'fe80::1',
])('a host that resolves to %s is refused unless the user named it', async (address) => {
  expect(await verdict([], 'registry.npmjs.org:443', address)).toBe('refused');
  expect(await verdict(['*.example.com'], 'npm.example.com:443', address)).toBe('refused');
  expect(await verdict(['npm.example.com'], 'npm.example.com:443', address)).toBe('allowed');
});

test('of a mixed answer, only the public addresses are used', async () => {
  const resolve = answering('10.0.0.1', PUBLIC, '2001:db8::1');
  const { addresses } = await decide({ allowHosts: [] }, { host: 'pypi.org', port: 443 }, resolve);
  expect(addresses.map(({ address }) => address)).toEqual([PUBLIC, '2001:db8::1']);
});

test('a name that is not allowed never reaches DNS', async () => {
  const resolve = vi.fn(answering(PUBLIC));
  await decide({ allowHosts: [] }, { host: 'secret.example.com', port: 443 }, resolve);
  expect(resolve).not.toHaveBeenCalled();
});

test.each(['', 'pypi.org:99999', 'pypi.org@example.com:443', 'example.com/pypi.org:443', 'a b:1', '[::1'])(
  '%j is not a host',
  (authority) => expect(parseAuthority(authority)).toBeUndefined(),
);

test('only loopback hosts with a port are offered for forwarding', () => {
  expect(
    loopbackPorts({ allowHosts: ['localhost:4873', '127.0.0.1', 'example.com:80', '127.example.com:80'] }),
  ).toEqual([{ host: 'localhost', port: 4873 }]);
});

test.each([
  ['pypi.org', '', 'http://gate.test:3128/'],
  ['pypi.org', '*', undefined],
  ['npm.corp.test', 'other.test, corp.test', undefined],
  ['npm.corp.test', '.corp.test:443', undefined],
  ['npm.corp.test', 'corp.test:80', 'http://gate.test:3128/'],
  ['notcorp.test', 'corp.test', 'http://gate.test:3128/'],
  ['localhost', '', undefined],
])('the upstream for %s under NO_PROXY=%j is %s', (host, NO_PROXY, expected) => {
  expect(upstreamFor({ host, port: 443 }, 'https', { HTTPS_PROXY: 'gate.test:3128', NO_PROXY })?.href).toBe(expected);
});
