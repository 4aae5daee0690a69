import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { onTestFinished } from 'vitest';

/** Serves HTTP until the running test ends, and returns the origin. */
export async function listen({ host = '127.0.0.1', port = 0 }, handler: RequestListener): Promise<string> {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://${host}:${server.address().port}`;
}
