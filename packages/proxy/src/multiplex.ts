/** A container's connections reach the proxy as the streams of one HTTP/2 session. */
import type { Http2Stream } from 'node:http2';
import { Duplex, Writable } from 'node:stream';

/** A package manager opens dozens of connections at once. */
export const MULTIPLEXING = {
  maxSessionMemory: 256,
  settings: { initialWindowSize: 2 ** 19, maxConcurrentStreams: 1024 },
};

/**
 * A stream in the guise of a socket. Node's HTTP server ends a reply with an empty write. Given one in a batch, Node's
 * HTTP/2 sends other memory in place of the batch's first bytes, so empty writes must never reach it.
 */
export function connectionOver(stream: Http2Stream): Duplex {
  const writable = new Writable({
    write: (chunk: Buffer, _encoding, done) => (chunk.length > 0 ? stream.write(chunk, done) : done()),
    final: (done) => stream.end(done),
  });
  return Duplex.from({ readable: stream, writable });
}
