import type { Send } from '@pawl/client';

// An `import` would touch every export, one of which loads all of `fetch`: the very cost that this file avoids.
const { Agent, request } = process.getBuiltinModule('node:http');

/** An agent of its own never goes through a proxy, whatever the environment says. */
const agent = new Agent({ keepAlive: true });

/** Plain HTTP to the local server, giving up after `silenceMs` with no answer. */
export const overLoopback =
  (silenceMs: number): Send =>
  (url, { method, headers, body }) =>
    new Promise((resolve, reject) => {
      const outgoing = request(url, { method, headers, agent, timeout: silenceMs }, (incoming) => {
        const arrayBuffer = async () => new Uint8Array(Buffer.concat(await incoming.toArray())).buffer;
        resolve({ status: incoming.statusCode ?? 0, arrayBuffer });
      });
      outgoing.on('timeout', () => outgoing.destroy(new Error(`no answer in ${silenceMs / 1000} seconds`)));
      outgoing.on('error', reject).end(body);
    });
