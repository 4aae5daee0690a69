import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Calls `take` with each whole frame that a NATS client sends. Latin-1 keeps one character to a byte. */
function frames(take) {
  let unread = '';
  return (chunk) => {
    unread += chunk;
    for (let end = unread.indexOf('\r\n'); end >= 0; end = unread.indexOf('\r\n')) {
      const [, subject, bytes] = /^H?PUB (\S+) (?:.* )?(\d+)$/.exec(unread.slice(0, end)) ?? [];
      const length = end + 2 + (subject ? Number(bytes) + 2 : 0);
      if (unread.length < length) return;
      take(unread.slice(0, length), subject);
      unread = unread.slice(length);
    }
  };
}

/**
 * Stands between one replica and NATS. `route` is told of each message that Pawl publishes, and returns a delay for
 * each copy of it that is to arrive.
 */
export async function relayNats(natsUrl, route) {
  const { hostname, port } = new URL(natsUrl);
  const server = createServer({ noDelay: true }, (client) => {
    const nats = connect({ host: hostname, port: Number(port), noDelay: true });
    const hangUp = () => [client, nats].map((socket) => socket.end());
    for (const socket of [client, nats]) socket.on('error', () => {}).on('close', hangUp);
    nats.pipe(client);
    const send = (frame) => nats.write(frame, 'latin1');
    const forward = frames((frame, subject = '') => {
      const [, channel, goalId] = /^pawl\.\w+\.(work|news)\.(?:.*\.)?(\w+)$/.exec(subject) ?? [];
      for (const delay of channel ? route(channel, goalId) : [0]) {
        if (delay > 0) setTimeout(send, delay, frame);
        else send(frame);
      }
    });
    client.setEncoding('latin1').on('data', forward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `nats://127.0.0.1:${server.address().port}`;
}
