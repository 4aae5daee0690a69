/** Whether a mail's From line is true. Anyone can write any address there. */

import { Fault } from '@pawl/proto';
import type { DNSResolver } from 'mailauth';
import { dkimVerify } from 'mailauth/lib/dkim/verify.js';

export interface Mail {
  source: Buffer;
  /** From the top, with each name in lower case. */
  headers: readonly { key: string; line: string }[];
  from: string;
}

export type Witness = { trustedServer: string } | { resolver: DNSResolver };

/** They say who asked what of whom, when, and in which thread. A signed mail with one of them changed is a new order. */
const DECISIVE = ['from', 'to', 'cc', 'subject', 'date', 'message-id', 'in-reply-to', 'references'];

/** Why the sender is not proved, or undefined if they are. Throws if DNS cannot say yet. */
export async function doubtAbout(mail: Mail, witness: Witness): Promise<string | undefined> {
  const count = (name: string) => mail.headers.filter(({ key }) => key === name).length;
  // A signature covers the last header of a name, and a reader may take the first.
  const doubled = [...DECISIVE, 'content-type', 'content-transfer-encoding'].find((name) => count(name) > 1);
  if (doubled) return `it has two ${doubled} headers`;
  const domain = mail.from.slice(mail.from.lastIndexOf('@') + 1).toLowerCase();
  if ('trustedServer' in witness) return doubtInResults(mail, domain, witness.trustedServer);

  const { results, headerFrom } = await dkimVerify(mail.source, { resolver: witness.resolver, rejectRsaSha1: true });
  if (headerFrom.join().toLowerCase() !== mail.from.toLowerCase()) return 'its From line can be read in two ways';
  const own = results.filter(
    ({ status, signingDomain = '' }) => status.aligned && `.${domain}`.endsWith(`.${signingDomain.toLowerCase()}`),
  );
  const whole = own.filter(({ status }) => status.result === 'pass' && !status.underSized);
  if (whole.length === 0 && own.some(({ status }) => status.result === 'temperror')) {
    throw new Fault('transient', `The DKIM key of ${domain} could not be looked up.`);
  }
  const gaps = whole.map(({ signingHeaders }) => {
    const signed = signingHeaders?.keys.toLowerCase().split(/\s*:\s*/) ?? [];
    return DECISIVE.filter((name) => count(name) > 0 && !signed.includes(name));
  });
  if (gaps.some((gap) => gap.length === 0)) return undefined;
  return gaps[0]
    ? `its DKIM signature leaves out ${gaps[0].join(', ')}`
    : `it has no valid DKIM signature of ${domain}`;
}

/** RFC 8601. Only the topmost header can be the receiving server's own: any below may have come with the mail. */
function doubtInResults({ headers }: Mail, domain: string, trustedServer: string): string | undefined {
  const line = headers.find(({ key }) => key === 'authentication-results')?.line ?? '';
  const [server, ...results] = bareWords(line.slice(line.indexOf(':') + 1).toLowerCase())
    .split(';')
    .map((part) => part.trim().split(/\s+/));
  if (server?.[0] !== trustedServer) return `its first Authentication-Results is not from ${trustedServer}`;
  const [dmarc, other] = results.filter(([method]) => method?.startsWith('dmarc='));
  const passes = !other && dmarc?.[0] === 'dmarc=pass' && dmarc.includes(`header.from=${domain}`);
  return passes ? undefined : `${trustedServer} did not find that it passes DMARC for ${domain}`;
}

/** Without comments and quoted strings, in which a server repeats what the sender told it. */
function bareWords(value: string): string {
  let [bare, depth, isQuoted] = ['', 0, false];
  for (const [token] of value.matchAll(/\\.|./gs)) {
    if (token === '"' && depth === 0) isQuoted = !isQuoted;
    else if (token === '(' && !isQuoted) depth += 1;
    else if (token === ')' && depth > 0) depth -= 1;
    else if (!isQuoted && depth === 0) bare += token;
  }
  return bare;
}
