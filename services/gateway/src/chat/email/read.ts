/** A mail as a message to Pawl, or the reason that it is none. */
import { hash } from 'node:crypto';
import type { ChatMessage } from '@pawl/proto/chat';
import { type AddressObject, type ParsedMail, simpleParser } from 'mailparser';
import { doubtAbout, type Witness } from './sender.ts';
import { wordsOf } from './text.ts';

/** Servers give up on a mail after about five days, so an older one is a replay or was in the mailbox before Pawl. */
const MAX_AGE_MS = 5 * 86_400_000;

export interface Reader {
  address: string;
  witness: Witness;
  isListed(sender: string): boolean;
}

const digest = (text: string): string => hash('sha256', text).slice(0, 32);

/** It names its thread, for a mail program that answers with In-Reply-To alone. */
export const messageIdOf = (thread: string, key: string, address: string): string =>
  `<pawl.${thread}.${digest(key)}@${address.split('@')[1]}>`;

const threadIn = (messageId: string) => /^<pawl\.([0-9a-f]{32})\./.exec(messageId)?.[1];

const addressesIn = (header: AddressObject | AddressObject[] = []): string[] =>
  [header].flat().flatMap(({ value }) => value.map(({ address = '' }) => address));

/** RFC 3834, and the marks of bounces, lists and responders that are older than it. */
const AUTOMATIC = [
  /^auto-submitted:(?!\s*no\b)/i,
  /^precedence:\s*(bulk|junk|list|auto.reply)/i,
  /^(x-autoreply|x-autorespond|x-failed-recipients|list-id):/i,
  /^return-path:\s*<\s*>/i,
  /^content-type:\s*multipart\/report/i,
];

const UNREADABLE = { ignored: "it is beyond the mail parser's limits" };

const parse = (source: Buffer) => simpleParser(source, { skipTextToHtml: true, skipImageLinks: true }).catch(() => {});

/** A body can take seconds to parse, so only a proved sender's is. */
function headOf(source: Buffer): Buffer {
  const ends = ['\n\r\n', '\n\n'].map((gap) => source.indexOf(gap)).filter((index) => index >= 0);
  return source.subarray(0, Math.min(source.length, ...ends) + 1);
}

export async function readMail(source: Buffer, reader: Reader): Promise<ChatMessage | { ignored: string }> {
  const mail = await parse(headOf(source));
  if (!mail) return UNREADABLE;
  const { headerLines: headers, messageId, subject = '' } = mail;
  const [from, other] = addressesIn(mail.from);
  const isIn = (header: ParsedMail['to']) => addressesIn(header).some((each) => each.toLowerCase() === reader.address);
  const date = Date.parse(headers.find(({ key }) => key === 'date')?.line.slice('date:'.length) ?? '');

  if (headers.some(({ line }) => AUTOMATIC.some((mark) => mark.test(line)))) return { ignored: 'a program sent it' };
  if (!from || other !== undefined || !messageId) return { ignored: 'it needs one sender and a Message-ID' };
  if (!reader.isListed(from)) return { ignored: `${from} is not among the people` };
  // Whoever has had a signed mail from a listed person could otherwise pass it on as an order.
  if (!isIn(mail.to) && !isIn(mail.cc)) return { ignored: `it is not addressed to ${reader.address}` };
  if (!(Math.abs(Date.now() - date) < MAX_AGE_MS)) return { ignored: 'its Date is not within five days of now' };
  const doubt = await doubtAbout({ source, headers, from }, reader.witness);
  if (doubt) return { ignored: `it may not be from ${from}: ${doubt}` };

  const body = await parse(source);
  if (!body) return UNREADABLE;
  const earlier = [mail.references ?? [], mail.inReplyTo ?? []].flat();
  const root = earlier[0] ?? messageId;
  const files = body.attachments.filter(({ related, contentType }) => !related && !contentType.endsWith('-signature'));
  return {
    id: digest(`${from.toLowerCase()} ${messageId}`),
    thread: earlier.map(threadIn).find(Boolean) ?? digest(root),
    route: { to: from, subject: subject.slice(0, 200), root, messageId },
    sender: from,
    text: wordsOf(subject, body.text ?? '', earlier.length > 0 && !/^fwd?:/i.test(subject)),
    attachments: files.map(({ filename, content }, index) => ({
      name: filename ?? `attachment-${index + 1}`,
      base64: content.toString('base64'),
    })),
    addressed: isIn(mail.to),
  };
}
