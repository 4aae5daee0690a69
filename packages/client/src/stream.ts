import type { GoalEvent } from '@pawl/proto';

/** A connection can die without a word, as when a laptop sleeps, so a long silence ends the stream. */
const SILENCE_MS = 60_000;

/** Yields, each time, all the events that have arrived since it last yielded. It ends when the connection does. */
export async function* streamEvents(
  url: URL,
  headers: Record<string, string>,
  signal?: AbortSignal,
): AsyncGenerator<GoalEvent[]> {
  const socket = new WebSocket(url.href.replace(/^http/, 'ws'), { headers });
  const arrived: GoalEvent[] = [];
  let wake = () => {};
  let ended = signal?.aborted ?? false;
  const end = () => {
    ended = true;
    wake();
  };
  const silence = setTimeout(end, SILENCE_MS);

  socket.addEventListener('message', ({ data }) => {
    arrived.push(JSON.parse(data));
    silence.refresh();
    wake();
  });
  socket.addEventListener('close', end);
  socket.addEventListener('error', end);
  signal?.addEventListener('abort', end);

  try {
    while (arrived.length > 0 || !ended) {
      if (arrived.length > 0) yield arrived.splice(0);
      else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener('abort', end);
    socket.close();
  }
}
