import type { Readable } from 'node:stream';

/**
 * Passes on a stream's bytes up to the first of some ASCII markers, and resolves with that marker.
 * It rejects if the stream ends first. However far off the marker is, it holds one chunk at a time.
 */
export type ReadUntil = (markers: string[], sink: (bytes: Buffer) => void) => Promise<string>;

export function frameReader(stream: Readable): ReadUntil {
  const chunks: AsyncIterator<Buffer> = stream[Symbol.asyncIterator]();
  let unread: Buffer = Buffer.alloc(0);

  return async (markers, sink) => {
    const longest = Math.max(...markers.map((marker) => marker.length));
    for (;;) {
      const [first] = markers
        .map((marker) => ({ marker, at: unread.indexOf(marker) }))
        .filter(({ at }) => at >= 0)
        .sort((a, b) => a.at - b.at);
      // The end of a chunk may be the start of a marker.
      const end = first?.at ?? Math.max(0, unread.length - longest + 1);
      sink(unread.subarray(0, end));
      unread = unread.subarray(end + (first?.marker.length ?? 0));
      if (first) return first.marker;

      const next = await chunks.next();
      if (next.done) throw new Error('The stream ended.');
      unread = Buffer.concat([unread, next.value]);
    }
  };
}
