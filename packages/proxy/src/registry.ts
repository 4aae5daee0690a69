/**
 * Private registries. The proxy answers for a registry's host itself, so that it can add the token. The sandbox uses
 * the registry's real URL, so tarball URLs work as they are, and no lockfile learns of the proxy.
 */
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { Registry } from '@pawl/proto';
import { type Policy, targetOf, urlAuthority } from './policy.ts';

/** No character that a server could take for a path's parameters, or decode a second time. */
const PLAIN_PATH = /^(\/(?!\.\.?(\/|$))[\w@.+~!'()*-]+)+$/;
/** npm's and Artifactory's pages about the account, some of which hand out credentials. */
const ACCOUNT_PATH = /^(-\/(npm\/v1\/(tokens|user)|user|whoami)\b|auth\/)/i;
/** Any other header, such as a method override, could make a download something else. */
const DOWNLOAD_HEADER = /^(accept(-encoding)?|if-(none-match|modified-since)|range|user-agent)$/;

export interface Access {
  /** For the proxy only: it holds the tokens. */
  policy: Policy;
  /** The certificate that the sandbox must trust, if a registry speaks HTTPS. */
  authority?: string;
}

export async function accessFor(allowHosts: string[], registries: Registry[]): Promise<Access> {
  const urls = registries.map(({ url }) => new URL(url));
  const policy = { allowHosts: [...allowHosts, ...urls.map(urlAuthority)], registries };
  const secure = urls.filter(({ protocol }) => protocol === 'https:').map((url) => targetOf(url).host);
  if (secure.length === 0) return { policy };
  // Behind a proxy, npm checks the certificate of a bare address against this name.
  if (secure.some(isIP)) secure.push('localhost');
  const { issueCertificate } = await import('./certificate.ts');
  const { authority, ...identity } = await issueCertificate([...new Set(secure)]);
  return { policy: { ...policy, identity }, authority };
}

/** The headers for a request that is a download from one of the registries, token included. */
export function downloadHeaders(
  registries: Registry[],
  { method, headers }: Pick<IncomingMessage, 'method' | 'headers'>,
  url: URL,
): OutgoingHttpHeaders | undefined {
  const path = url.pathname.replace(/%(2f|40|2b)/gi, decodeURIComponent);
  if ((method !== 'GET' && method !== 'HEAD') || !PLAIN_PATH.test(path)) return undefined;

  const here = registries
    .filter((registry) => new URL(registry.url).origin === url.origin)
    .map((registry) => ({ ...registry, folder: new URL(registry.url).pathname.replace(/\/?$/, '/') }))
    // The most particular comes first: a scope's own registry, then the deepest.
    .filter(({ scope }) => !scope || path.includes(`/${scope}/`))
    .sort((a, b) => Number(!a.scope) - Number(!b.scope) || b.folder.length - a.folder.length);
  const holder = here.find(({ folder }) => path.startsWith(folder));
  if (holder && ACCOUNT_PATH.test(path.slice(holder.folder.length))) return undefined;
  // GitLab, for one, keeps tarballs outside the registry's path.
  const registry = holder ?? (path.endsWith('.tgz') ? here[0] : undefined);
  if (!registry) return undefined;

  const kept = Object.entries(headers).filter(([name]) => DOWNLOAD_HEADER.test(name));
  return { ...Object.fromEntries(kept), authorization: `Bearer ${registry.token}` };
}
