/** Real mail servers on loopback: Dovecot holds Pawl's inbox, and Mailpit takes what Pawl sends. */
import { execFileSync, spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { createTransport } from 'nodemailer';
import { vi } from 'vitest';
import { issueCertificate } from '../../packages/proxy/src/certificate.ts';
import { freePort } from '../e2e/team.ts';
import { lacks } from '../tools.ts';

const DOVECOT = '/usr/sbin/dovecot';
export const lacksMailServers = lacks(DOVECOT) || lacks('mailpit');
const PASSWORD = 'mailbox-password';
export const PAWL_ADDRESS = 'pawl@pawl.example';

const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
export const DKIM_KEY = rsa.privateKey.export({ type: 'pkcs8', format: 'pem' });
/** Every domain has this key. */
export const DKIM_RECORD = `v=DKIM1; p=${rsa.publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`;

/** The bytes of a mail to Pawl. `dkim: null` leaves it unsigned. */
export async function writeMail({ dkim = {}, ...fields }): Promise<string> {
  const { message } = await createTransport({ streamTransport: true, buffer: true, newline: 'windows' }).sendMail({
    ...{ from: 'operator@example.com', to: PAWL_ADDRESS, subject: 'Mend add', text: 'It subtracts.', ...fields },
    dkim: dkim ? { domainName: 'example.com', keySelector: 'mail', privateKey: DKIM_KEY, ...dkim } : undefined,
  });
  return message.toString();
}

/** RFC 1035: the query, marked as an answer, and one TXT record for its name. */
async function serveDkimKey() {
  const server = createSocket('udp4').bind(0, '127.0.0.1');
  server.on('message', (query, { port, address }) => {
    const header = Buffer.of(query[0], query[1], 0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0);
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const record = Buffer.of(0xc0, 12, 0, 16, 0, 1, 0, 0, 0, 60, 0, DKIM_RECORD.length + 1, DKIM_RECORD.length);
    server.send(Buffer.concat([header, question, record, Buffer.from(DKIM_RECORD)]), port, address);
  });
  await once(server, 'listening');
  return server;
}

const answering = (probe) => vi.waitFor(probe, { timeout: 60_000, interval: 25 });

function run(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'ignore', ...options });
  const exited = once(child, 'exit');
  return async () => void (child.kill() && (await exited));
}

function startDovecot(folder, port) {
  // Dovecot refuses to read mail as root.
  const { uid, gid, username } = process.getuid() ? userInfo() : { uid: 65_534, gid: 65_534, username: 'nobody' };
  chownSync(folder, uid, gid);
  const config = `
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    default_login_user = ${username}
    default_internal_user = ${username}
    default_internal_group = ${execFileSync('id', ['-gn', username]).toString().trim()}
    protocols = imap
    listen = 127.0.0.1
    ssl_cert = <${folder}/cert
    ssl_key = <${folder}/key
    first_valid_uid = 1
    mail_location = maildir:${folder}/mail
    passdb {
      driver = static
      args = password=${PASSWORD}
    }
    userdb {
      driver = static
      args = uid=${uid} gid=${gid} home=${folder}
    }
    service anvil {
      chroot =
    }
    service imap-login {
      chroot =
      inet_listener imap {
        port = 0
      }
      inet_listener imaps {
        port = ${port}
      }
    }\n`;
  writeFileSync(join(folder, 'config'), config);
  return run(DOVECOT, ['-F', '-c', join(folder, 'config')], { uid, gid });
}

export async function startMail() {
  const folder = mkdtempSync(join(tmpdir(), 'pawl-mail-'));
  const pems = await issueCertificate(['127.0.0.1']);
  for (const [name, pem] of Object.entries(pems)) writeFileSync(join(folder, name), pem, { mode: 0o644 });
  const [imap, smtp, web, dns] = await Promise.all([freePort(), freePort(), freePort(), serveDkimKey()]);
  const listen = ['--smtp', `127.0.0.1:${smtp}`, '--listen', `127.0.0.1:${web}`, '--database', join(folder, 'sent.db')];
  const offline = ['--disable-version-check', '--smtp-disable-rdns', '--enable-chaos'];
  const tls = [
    '--smtp-tls-cert',
    join(folder, 'cert'),
    '--smtp-tls-key',
    join(folder, 'key'),
    '--smtp-require-starttls',
  ];
  const env = { PATH: process.env.PATH, MP_SMTP_AUTH: `${PAWL_ADDRESS}:${PASSWORD}` };
  const stops = [startDovecot(folder, imap), run('mailpit', [...listen, ...offline, ...tls], { env })];

  const mailpit = async (path, init = {}) => (await fetch(`http://127.0.0.1:${web}/api/v1/${path}`, init)).json();
  await answering(() => mailpit('messages'));
  const inbox = await answering(async () => {
    const auth = { user: PAWL_ADDRESS, pass: PASSWORD };
    const client = new ImapFlow({
      host: '127.0.0.1',
      port: imap,
      secure: true,
      tls: { ca: pems.authority },
      auth,
      logger: false,
    });
    await client.on('error', () => {}).connect();
    return client;
  });

  const server = (port) => ({ host: '127.0.0.1', port, password: { env: 'MAIL_PASSWORD' } });
  return {
    env: { MAIL_PASSWORD: PASSWORD, NODE_EXTRA_CA_CERTS: join(folder, 'authority') },
    settings: {
      address: PAWL_ADDRESS,
      imap: server(imap),
      smtp: { ...server(smtp), security: 'starttls' },
      dnsServer: `127.0.0.1:${dns.address().port}`,
    },
    put: (source) => inbox.append('INBOX', source),
    unread: async () => (await inbox.status('INBOX', { unseen: true })).unseen,

    /** What Pawl has sent, oldest first. */
    async sent() {
      const { messages } = await mailpit('messages');
      const whole = async ({ ID }) => ({
        ...(await mailpit(`message/${ID}`)),
        headers: await mailpit(`message/${ID}/headers`),
      });
      return Promise.all(messages.toReversed().map(whole));
    },

    refuseMail(refuses) {
      const body = JSON.stringify({ Sender: { ErrorCode: 451, Probability: refuses ? 100 : 0 } });
      return mailpit('chaos', { method: 'PUT', body });
    },

    async close() {
      inbox.close();
      dns.close();
      await Promise.all(stops.map((stop) => stop()));
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
