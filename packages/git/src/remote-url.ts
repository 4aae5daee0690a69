import { Fault } from '@pawl/proto';

const HOST = String.raw`(?:[a-z0-9_][\w.-]*|\[[0-9a-f:.]+\])`;
const URL_FORM = new RegExp(String.raw`^(https?|ssh)://(?:(\w[\w.%+-]*)@)?${HOST}(?::\d{1,5})?/[^?#\\]+$`, 'i');
/** `host:path`, unless it is git's `transport::address`, a URL, or a Windows drive. */
const SCP_FORM = new RegExp(String.raw`^(?![a-z]:|file:)(?:\w[\w.+-]*@)?${HOST}:(?![:-]|//).+$`, 'i');

/** Throws an `invalid` fault unless this is an HTTPS or SSH remote. The message never repeats the URL. */
export function checkRemoteUrl(url: string, options: { allowHttp?: boolean } = {}): void {
  const refuse = (why: string) => new Fault('invalid', `The repository's URL ${why}`);
  const [, scheme, user] = URL_FORM.exec(url) ?? [];
  const secret = /^([a-z]+:\/\/)?[^/@:]*:[^/@]*@/i.test(url) || (scheme !== 'ssh' && (user?.length ?? 0) >= 32);
  if (secret) throw refuse("holds a password or token. Remove it, and set the workspace's credential instead.");
  if (/[\s\p{C}]/u.test(url)) throw refuse('must not hold spaces or control characters.');
  if (scheme === 'http' && !options.allowHttp) throw refuse('must use https: plain http would expose its credential.');
  if (scheme ? scheme !== scheme.toLowerCase() : !SCP_FORM.test(url)) {
    throw refuse('must look like https://host/path, ssh://host/path or user@host:path.');
  }
}
