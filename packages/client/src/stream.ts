import { SOCKET_PROTOCOL } from '@pawl/proto/socket';

/** A connection can die without a word, as when a laptop sleeps, so a long silence ends the stream. */
const SILENCE_MS = 60_000;

const base64url = (text: string) => btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

/** Yields, each time, all the messages that have arrived since it last yielded. It ends when the connection does. */
export async function* streamMessages<Message>(
  url: URL,
  token: string | undefined,
  signal?: AbortSignal,
): AsyncGenerator<Message[]> {
  const protocols = [SOCKET_PROTOCOL.name, SOCKET_PROTOCOL.bearer + base64url(token ?? '')];
  const socket = new WebSocket(url.href.replace(/^http/, 'ws'), protocols);
  const arrived: Message[] = [];
  let wake = () => {};
  let ended = signal?.aborted ?? false;
  const end = () => {
    ended = true;
    wake();
  };
  let silence = setTimeout(end, SILENCE_MS);

  socket.addEventListener('message', ({ data }) => {
    arrived.push(JSON.parse(data));
    clearTimeout(silence);
    silence = setTimeout(end, SILENCE_MS);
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
