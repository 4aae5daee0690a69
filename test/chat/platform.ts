/** What the stand-ins for Slack, Telegram and Discord share. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, vi } from 'vitest';
import { WebSocketServer } from 'ws';

/** `answer` returns a status, a JSON body and any headers. */
export async function startPlatform(answer) {
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const isJson = request.headers['content-type']?.includes('json');
    const body = isJson ? JSON.parse(raw) : Object.fromEntries(new URLSearchParams(raw));
    const [status, reply, headers] = await answer({ path: request.url, headers: request.headers, body, response });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(reply));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const sockets = new WebSocketServer({ server });
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const posts = [];
  const awaited = new Set();
  const inThread = (thread) => posts.filter((post) => post.thread === thread);

  return {
    host,
    sockets,
    /** What the bot has posted, each with its `thread`, its `text` and the request's `body`. */
    posts,
    /** Each later attempt to post takes the first of these, `limit` or `error`, and fails so. */
    troubles: [],
    /** What a rate limit asks for. */
    waitSeconds: 1,
    texts: (thread) => inThread(thread).map((post) => post.text),
    /** Waits for a post in the thread that matches, and that no earlier call has taken. */
    told: (thread, pattern) =>
      vi.waitFor(
        () => {
          const unread = inThread(thread).filter((post) => !awaited.has(post));
          expect(unread.map((post) => post.text)).toContainEqual(expect.stringMatching(pattern));
          const post = unread.find((each) => pattern.test(each.text));
          awaited.add(post);
          return post;
        },
        { timeout: 60_000, interval: 10 },
      ),
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}

export async function deliver(url, body, headers) {
  const response = await fetch(url, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', ...headers },
  });
  return { status: response.status, body: await response.json() };
}

export const unixTime = () => Math.floor(Date.now() / 1000);
