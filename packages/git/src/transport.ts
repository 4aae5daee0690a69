import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DISK_FULL, Fault, Outage } from '@pawl/proto';
import { type Config, complaint, type GitResult } from './git.ts';
import type { Repository } from './mirror-api.ts';
import { HARMLESS_FLAWS } from './packs.ts';
import { type Store, withFolder } from './store.ts';

const CONFIG: Config = [
  // A redirect would carry the credential's header to another address.
  ['http.followRedirects', 'false'],
  ['http.lowSpeedLimit', '1'],
  ['http.lowSpeedTime', '120'],
  // A pack appears whole or not at all, so a commit is never in the mirror without its files.
  ['fetch.unpackLimit', '1'],
  ['fetch.fsckObjects', 'true'],
  ...HARMLESS_FLAWS.map((flaw): Config[number] => [`fetch.fsck.${flaw}`, 'ignore']),
];

/** Only the workspace's key and known hosts count: none of the machine's settings, keys or agent. */
const SSH = [
  'cd "$PAWL_SSH" && ssh -F /dev/null -i key -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes',
  '-o StrictHostKeyChecking=yes -o UserKnownHostsFile=known_hosts -o GlobalKnownHostsFile=/dev/null',
  '-o ConnectTimeout=30 -o ServerAliveInterval=30',
].join(' ');

const NETWORK_VARIABLES = /^((https?|all|no)_proxy|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR))$/i;

/** Runs a git command that talks to the remote. The credential is on no command line, and in no output. */
export async function contact(store: Store, { location, credential }: Repository, args: string[]): Promise<GitResult> {
  const needed = /^https?:/.test(location) ? 'https' : 'ssh';
  if ((credential?.kind ?? 'https') !== needed) {
    throw new Fault('unavailable', `${location} needs a credential of the kind "${needed}". Give the workspace one.`);
  }
  const env: NodeJS.ProcessEnv = {
    GIT_SSL_CAINFO: process.env.SSL_CERT_FILE,
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => NETWORK_VARIABLES.test(name))),
    GIT_ALLOW_PROTOCOL: 'https:http:ssh',
  };

  if (credential?.kind === 'ssh') {
    return withFolder(join(store.path, 'scratch'), async (folder) => {
      const save = (name: string, text: string) =>
        writeFile(join(folder, name), `${text.replaceAll('\r', '').trim()}\n`, { mode: 0o600 });
      await Promise.all([save('key', credential.privateKey), save('known_hosts', credential.knownHosts)]);
      const ssh = { PAWL_SSH: folder, GIT_SSH_COMMAND: SSH, GIT_SSH_VARIANT: 'ssh' };
      return store.attempt(args, { env: { ...env, ...ssh }, config: CONFIG });
    });
  }
  if (!credential) return store.attempt(args, { env, config: CONFIG });

  const username = credential.username ?? (decodeURIComponent(new URL(location).username) || 'x-access-token');
  const basic = Buffer.from(`${username}:${credential.token}`).toString('base64');
  const config: Config = [...CONFIG, ['http.extraHeader', `Authorization: Basic ${basic}`]];
  const result = await store.attempt(args, { env, config });
  const scrub = (text: string) => text.replaceAll(basic, '[credential]').replaceAll(credential.token, '[credential]');
  // Only a push repeats the remote's words on standard output.
  const stdout = args[0] === 'push' ? Buffer.from(scrub(result.stdout.toString())) : result.stdout;
  return { ...result, stdout, stderr: scrub(result.stderr) };
}

const CAUSES: [RegExp, Fault['kind'], string][] = [
  [DISK_FULL, 'transient', 'could not be used, because a disk is full.'],
  [/\[remote rejected\]/, 'unavailable', 'rejected the push. Check its branch protection and hooks.'],
  [
    /could not read (Username|Password)|Authentication failed|error: 40[13]|Permission denied|denied to|Load key/i,
    'unavailable',
    'refused the credential, which may be missing, expired, revoked or read-only. Give the workspace a working one.',
  ],
  [/Host key verification failed/, 'unavailable', "has a host key that is not in the credential's known hosts."],
  [/error: 30\d/, 'unavailable', 'redirects elsewhere, and Pawl follows no redirect. Give the workspace the new URL.'],
  [/certificate/i, 'unavailable', 'has a certificate that is not trusted. Set GIT_SSL_CAINFO to your CA bundle.'],
  [
    /not found|does not appear to be a git repository|error: 404/i,
    'unavailable',
    'was not found. It may have been moved or deleted, or the credential may not cover it.',
  ],
  [
    /resolve (host|proxy)|connect|timed out|too slow|unreachable|error: (5\d\d|408|429)|RPC failed|early EOF|hung up|empty reply|recv failure|TLS|SSL/i,
    'transient',
    'could not be reached.',
  ],
];

export function remoteFault({ location }: Repository, { stdout, stderr }: GitResult): Fault {
  const said = complaint([stderr, ...(stdout.toString().match(/\[(remote )?rejected\].*/g) ?? [])].join('\n'));
  // The repository's own name must not decide the cause.
  const words = said.replace(/'[^' ]*'/g, '');
  const [, kind = 'unavailable', cause = 'could not be used.'] = CAUSES.find(([sign]) => sign.test(words)) ?? [];
  const message = `${location} ${cause} Git said: ${said}`;
  return kind === 'transient' ? new Outage(message) : new Fault(kind, message);
}
