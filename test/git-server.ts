import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { TestRepository } from './repository.ts';

/** A server of the running test's own, by default on loopback. Returns its origin. */
export async function listen(handler: RequestListener, { host = '127.0.0.1', port = 0 } = {}): Promise<string> {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}

/** Serves a repository to the user `bot`, through `git http-backend`. `intercept` may answer a request in its place. */
export async function serveGit(repository: TestRepository, token: string, address = {}) {
  repository.git('config', 'receive.denyCurrentBranch', 'updateInstead');
  const remote = { token, intercept: (_request: IncomingMessage, _response: ServerResponse): unknown => false };
  const origin = await listen(async (request, response) => {
    if (remote.intercept(request, response)) return;
    if (request.headers.authorization === `Basic ${btoa(`bot:${remote.token}`)}`)
      await answer(repository, request, response);
    else response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
  }, address);
  return Object.assign(remote, { location: `${origin}/repository.git` });
}

async function answer(repository: TestRepository, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, search } = new URL(request.url ?? '', 'http://localhost');
  const backend = spawn('git', ['http-backend'], {
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: repository.path,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol']?.toString(),
      REMOTE_USER: 'bot',
      REQUEST_METHOD: request.method,
      PATH_INFO: pathname.replace('repository', ''),
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  // A client that dies must not leave the backend waiting for the rest of its request.
  pipeline(request, backend.stdin, () => {});
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = String(output.subarray(0, end)).split('\r\n');
  const headers = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(Number.parseInt(headers.Status ?? '200', 10), headers).end(output.subarray(end + 4));
}
