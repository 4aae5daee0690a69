import { Fault } from '@pawl/proto';
import type { Api, GatewayOptions } from './gateway.ts';

const LOOPBACK = new Set(['127.0.0.1', 'localhost', '[::1]']);

/**
 * Another site's page can make a browser call here, or call loopback by rebinding the site's own name.
 * Neither gets an answer. A browser names the page's origin on every WebSocket, and on every request but a plain GET.
 */
export function refuseForeignOrigins(app: Api, { team }: GatewayOptions): void {
  const publicOrigin = team?.publicUrl && new URL(team.publicUrl).origin;
  app.addHook('onRequest', async ({ protocol, hostname, host, headers: { origin } }) => {
    if (!team && !LOOPBACK.has(hostname.toLowerCase())) {
      throw new Fault('forbidden', 'This server answers only to localhost and 127.0.0.1.');
    }
    const own = origin === publicOrigin || origin === `${protocol}://${host}` || (team && origin === `https://${host}`);
    if (origin !== undefined && !own) {
      throw new Fault('forbidden', 'This server does not answer pages from another origin.');
    }
  });
}
