/** Mail is read from an IMAP inbox, and answered over SMTP. */
import { Resolver } from 'node:dns/promises';
import { addAbortListener } from 'node:events';
import { LIMITS, messageOf } from '@pawl/proto';
import { ImapFlow, type ImapFlowError } from 'imapflow';
import { createTransport } from 'nodemailer';
import { readSecret } from '../../secret.ts';
import { type Channel, type Host, REQUEST_TIMEOUT_MS, type SettingsOf } from '../channel.ts';
import { messageIdOf, type Reader, readMail } from './read.ts';

/** The server says when mail comes. This is for a mail that could not be judged at first. */
const LOOK_AGAIN_MS = 60_000;

/** Whatever a server refuses, the error's message is "Command failed". Its words on a sign-in may repeat the password. */
function reasonOf(error: unknown): string {
  const { authenticationFailed, serverResponseCode = 'no code', responseText } = error as ImapFlowError;
  if (authenticationFailed)
    return `The IMAP server refused the sign-in (${serverResponseCode}). Check email.imap's user and password.`;
  return responseText ? `The IMAP server said: ${responseText}` : messageOf(error);
}

export function openEmail(settings: SettingsOf<'email'>, host: Host): Channel {
  const { address, imap, smtp, trustedServer, dnsServer } = settings;
  const dns = new Resolver({ timeout: 3000, tries: 2 });
  if (dnsServer) dns.setServers([dnsServer]);
  const witness = trustedServer ? { trustedServer } : { resolver: (name: string) => dns.resolveTxt(name) };
  const reader: Reader = { address, witness, isListed: host.isListed };

  /** Nothing that is ignored is answered, since the answer would go to whoever's address was forged. */
  async function take(client: ImapFlow, uid: number): Promise<void> {
    const query = { source: { maxLength: LIMITS.requestBytes + 1 } };
    const { source } = (await client.fetchOne(uid, query, { uid: true })) || {};
    if (!source) return;
    const read = source.length > LIMITS.requestBytes ? { ignored: 'it is too large' } : await readMail(source, reader);
    if ('ignored' in read) host.log.warn({ uid }, `a mail was ignored, because ${read.ignored}`);
    else await host.receive(read);
    await client.messageFlagsAdd([uid], ['\\Seen'], { uid: true });
  }

  return {
    async send({ thread, route: { to = '', subject = '', root = '', messageId = '' } }, text, key) {
      if (!host.isListed(to)) return;
      const transport = createTransport({
        host: smtp.host,
        port: smtp.port,
        secure: smtp.security === 'tls',
        requireTLS: smtp.security === 'starttls',
        ignoreTLS: smtp.security === 'none',
        auth: smtp.password && { user: smtp.user ?? address, pass: await readSecret(smtp.password) },
        connectionTimeout: REQUEST_TIMEOUT_MS,
        socketTimeout: REQUEST_TIMEOUT_MS,
      });
      await transport.sendMail({
        from: { name: 'Pawl', address },
        to: { name: '', address: to },
        subject: /^re:/i.test(subject) ? subject : `Re: ${subject}`,
        messageId: messageIdOf(thread, key, address),
        inReplyTo: messageId,
        references: [...new Set([root, messageId])],
        headers: { 'Auto-Submitted': 'auto-replied', 'X-Auto-Response-Suppress': 'All' },
        text,
      });
    },

    async listen(signal) {
      const client = new ImapFlow({
        host: imap.host,
        port: imap.port,
        secure: imap.security === 'tls',
        doSTARTTLS: imap.security === 'starttls',
        auth: { user: imap.user ?? address, pass: await readSecret(imap.password) },
        autoIdleDelay: 100,
        logger: false,
      });
      let news = Promise.withResolvers<void>();
      const wake = () => news.resolve();
      client.on('exists', wake).on('close', wake).on('error', wake);
      using _ = addAbortListener(signal, () => client.close());
      const timer = setInterval(wake, LOOK_AGAIN_MS);
      try {
        await client.connect();
        await client.mailboxOpen('INBOX');
        while (client.usable) {
          for (const uid of (await client.search({ seen: false }, { uid: true })) || []) {
            await take(client, uid).catch((error) =>
              host.log.warn({ uid }, `a mail is left unread: ${reasonOf(error)}`),
            );
          }
          await news.promise;
          news = Promise.withResolvers();
        }
        throw new Error('The IMAP server closed the connection.');
      } catch (error) {
        throw new Error(reasonOf(error));
      } finally {
        clearInterval(timer);
        client.close();
      }
    },
  };
}
