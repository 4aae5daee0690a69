/** Decodes whatever a command printed as text that any page or database can hold. */
export const textOf = (bytes: Buffer): string => bytes.toString().replaceAll('\0', '\uFFFD');

/** Keeps the first `headBytes` and the last `tailBytes` of a stream of any length. */
export function createCapture(headBytes: number, tailBytes: number) {
  const head: Buffer[] = [];
  let tail = Buffer.alloc(0);
  let recent: Buffer[] = [];
  let recentBytes = 0;
  let total = 0;

  function compact(): void {
    const joined = Buffer.concat([tail, ...recent]);
    tail = joined.subarray(Math.max(0, joined.length - tailBytes));
    recent = [];
    recentBytes = 0;
  }

  return {
    add(chunk: Buffer): void {
      const room = Math.max(0, headBytes - total);
      total += chunk.length;
      if (room > 0) head.push(chunk.subarray(0, room));
      if (chunk.length <= room) return;
      const rest = chunk.subarray(Math.max(room, chunk.length - tailBytes));
      recent.push(rest);
      recentBytes += rest.length;
      if (recentBytes >= tailBytes) compact();
    },
    finish(): Captured {
      compact();
      return { head: Buffer.concat(head), tail, dropped: Math.max(0, total - headBytes - tailBytes) };
    },
  };
}

interface Captured {
  head: Buffer;
  tail: Buffer;
  dropped: number;
}

export const excerptOf = ({ head, tail, dropped }: Captured): string =>
  dropped === 0 ? textOf(Buffer.concat([head, tail])) : `${textOf(head)}\n[… ${dropped} bytes cut …]\n${textOf(tail)}`;
