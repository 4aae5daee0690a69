import { isLoopback, parseAuthority, type Target } from './policy.ts';

/**
 * The server's own proxy for a target, read as curl reads it: a proxy with no scheme speaks HTTP, and a name in
 * `NO_PROXY` covers its subdomains.
 */
export function upstreamFor(target: Target, scheme: 'http' | 'https', env: NodeJS.ProcessEnv): URL | undefined {
  const setting = (name: string) => env[name] || env[name.toUpperCase()] || '';
  const isExempt = (entry: string) => {
    const { host, port = target.port } = parseAuthority(entry.replace(/^\*?\./, '')) ?? {};
    return entry === '*' || (host !== undefined && port === target.port && `.${target.host}`.endsWith(`.${host}`));
  };
  const proxy = setting(`${scheme}_proxy`);
  const exemptions = setting('no_proxy').split(/[\s,]+/);
  if (!proxy || isLoopback(target.host) || exemptions.some(isExempt)) return undefined;
  return new URL(proxy.includes('://') ? proxy : `http://${proxy}`);
}
