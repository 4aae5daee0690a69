import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { createClient } from '@pawl/client';
import { Fault } from '@pawl/proto/fault';
import { showInBrowser } from './browser.ts';
import { checkToken } from './saved-login.ts';
import { note } from './terminal/output.ts';

const PATIENCE_MS = 600_000;

export async function obtainToken(url: string, withToken?: boolean): Promise<string> {
  if (!withToken && (await createClient({ url }).authMethods()).oidc) return throughBrowser(url);
  return checkToken((await askForToken()).trim(), 'The token');
}

async function askForToken(): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  const { password } = await import('@clack/prompts');
  const answer = await password({ message: 'Paste a token from an admin' });
  if (typeof answer === 'string') return answer;
  throw new Fault('invalid', 'Nothing was saved.');
}

/** RFC 8252: the browser brings a code back to loopback, and only the holder of the verifier can use it. */
async function throughBrowser(url: string): Promise<string> {
  const verifier = randomBytes(32).toString('base64url');
  const issued = Promise.withResolvers<string>();
  await using listener = createServer(async (request, response) => {
    response.setHeader('content-type', 'text/plain; charset=utf-8').setHeader('connection', 'close');
    const code = URL.parse(request.url ?? '', 'http://127.0.0.1')?.searchParams.get('code');
    if (!code) return void response.writeHead(404).end();
    const trade = createClient({ url }).personalToken({ code, verifier });
    response.end(
      await trade.then(
        () => 'You are signed in. Go back to the terminal.',
        () => 'The sign-in failed.',
      ),
    );
    issued.resolve(trade.then(({ token }) => token));
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const { port } = listener.address() as AddressInfo;
  const late = new Fault('invalid', 'Nobody signed in within ten minutes. Run `pawl login` again.');
  setTimeout(() => issued.reject(late), PATIENCE_MS).unref();
  note('Sign in with a browser on this machine:');
  await showInBrowser(`${url}/auth/oidc?port=${port}&challenge=${hash('sha256', verifier, 'base64url')}`);
  // A browser may hold a spare connection open.
  return await issued.promise.finally(() => setTimeout(() => listener.closeAllConnections(), 500).unref());
}
