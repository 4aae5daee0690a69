import type { LookupAddress } from 'node:dns';
import { BlockList, isIP } from 'node:net';
import type { Registry } from '@pawl/proto';

/** Hosts that serve packages. Those that serve anybody's uploads, such as GitHub and cloud storage, are left out. */
const REGISTRIES = new Set([
  'registry.npmjs.org',
  'registry.yarnpkg.com',
  'repo.yarnpkg.com',
  'nodejs.org',
  'jsr.io',
  'npm.jsr.io',
  'pypi.org',
  'files.pythonhosted.org',
  'conda.anaconda.org',
  'crates.io',
  'index.crates.io',
  'static.crates.io',
  'proxy.golang.org',
  'sum.golang.org',
  'repo.maven.apache.org',
  'repo1.maven.org',
  'plugins.gradle.org',
  'plugins-artifacts.gradle.org',
  'rubygems.org',
  'index.rubygems.org',
  'api.nuget.org',
  'repo.packagist.org',
  'repo.hex.pm',
  'pub.dev',
]);

const INTERNAL_IPV4 = [
  ['0.0.0.0', 8],
  ['10.0.0.0', 8],
  ['100.64.0.0', 10],
  ['127.0.0.0', 8],
  ['169.254.0.0', 16],
  ['172.16.0.0', 12],
  ['192.0.0.0', 24],
  ['192.168.0.0', 16],
  ['224.0.0.0', 3],
] as const;
const INTERNAL_IPV6 = [
  ['::', 96],
  ['64:ff9b:1::', 48],
  ['fc00::', 7],
  ['fe80::', 9],
  ['ff00::', 8],
] as const;

const internal = new BlockList();
for (const [network, bits] of INTERNAL_IPV6) internal.addSubnet(network, bits, 'ipv6');
for (const [network, bits] of INTERNAL_IPV4) {
  internal.addSubnet(network, bits, 'ipv4');
  // The same addresses as a NAT64 gateway spells them.
  internal.addSubnet(`64:ff9b::${network}`, 96 + bits, 'ipv6');
}

export interface Policy {
  /** `HOST` or `*.DOMAIN`, each with an optional `:PORT`, allowed besides the public registries. */
  allowHosts: readonly string[];
  registries?: Registry[];
  /** The certificate and key with which the proxy answers for the registries that speak HTTPS. */
  identity?: { cert: string; key: string };
}

export interface Target {
  /** In the canonical form of a URL, but with no brackets or final dot. */
  host: string;
  port: number;
}

export type Decision =
  { kind: 'allowed'; addresses: LookupAddress[] } | { kind: 'unresolved' } | { kind: 'refused'; reason: string };

/** Reads `HOST` or `HOST:PORT`. One spelling for each host keeps a check and a connection from disagreeing. */
export function parseAuthority(authority: string): { host: string; port: number | undefined } | undefined {
  const [, name, port] = /^(\[[\da-f:.]+\]|[\w.*-]{1,254})(?::(\d{1,5}))?$/i.exec(authority) ?? [];
  const url = name && URL.parse(`http://${name}:${port ?? 80}`);
  if (!url) return undefined;
  return { host: targetOf(url).host, port: port === undefined ? undefined : Number(port) };
}

export const authorityOf = ({ host, port }: Target): string => `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;

export const targetOf = ({ protocol, hostname, port }: URL): Target => ({
  host: hostname.replace(/^\[|\]$|\.$/g, ''),
  port: Number(port || (protocol === 'https:' ? 443 : 80)),
});

/** A URL's `HOST:PORT`, as a policy takes it. */
export const urlAuthority = (url: URL): string => authorityOf(targetOf(url));

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));

const patternsOf = (policy: Policy) => policy.allowHosts.flatMap((pattern) => parseAuthority(pattern) ?? []);

/** The allowed ports on the proxy's own loopback, which clients never think of asking a proxy for. */
export const loopbackPorts = (policy: Policy): Target[] =>
  patternsOf(policy).flatMap(({ host, port }) => (port && isLoopback(host) ? [{ host, port }] : []));

/** A name that is not allowed is never resolved, since a DNS query would itself carry data out. */
export async function decide(
  policy: Policy,
  target: Target,
  resolve: (host: string) => Promise<LookupAddress[]>,
): Promise<Decision> {
  const patterns = patternsOf(policy).filter(({ port }) => port === undefined || port === target.port);
  const named = patterns.some(({ host }) => host === target.host);
  const listed =
    patterns.some(({ host }) => host.startsWith('*.') && target.host.endsWith(host.slice(1))) ||
    (REGISTRIES.has(target.host) && (target.port === 80 || target.port === 443));
  if (!named && !listed) return { kind: 'refused', reason: 'it is not an allowed host' };

  const found = await resolve(target.host).catch(() => []);
  if (found.length === 0) return { kind: 'unresolved' };
  const addresses = found.filter(
    ({ address, family }) => named || !internal.check(address, family === 6 ? 'ipv6' : 'ipv4'),
  );
  return addresses.length > 0
    ? { kind: 'allowed', addresses }
    : { kind: 'refused', reason: 'it resolves to a private address' };
}
