import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Service } from '@pawl/jobs';
import { Fault, messageOf } from '@pawl/proto';
import { METRICS_TYPE, scrapeMetrics } from '@pawl/telemetry';

/** The gateway's `/healthz`, `/readyz` and `/metrics`, for a service that has no API. */
export async function startProbes(port: number, checkReady: () => Promise<void>): Promise<Service & { url: string }> {
  const routes = new Map<string | undefined, () => Promise<[type: string, body: string]>>([
    ['/healthz', async () => ['application/json', '{"ok":true}']],
    ['/readyz', () => checkReady().then(() => ['application/json', '{"ok":true}'])],
    ['/metrics', async () => [METRICS_TYPE, await scrapeMetrics()]],
  ]);
  const server = createServer((request, response) => {
    const route = routes.get(request.url?.split('?')[0]);
    if (!route) return void response.writeHead(404).end();
    route().then(
      ([type, body]) => response.writeHead(200, { 'content-type': type }).end(body),
      () => response.writeHead(503).end(),
    );
  });
  await once(server.listen(port), 'listening').catch((cause) => {
    throw new Fault('invalid', `Cannot listen on port ${port}: ${messageOf(cause)}. Choose another with --port.`);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: async () => server.close().closeAllConnections(),
  };
}
