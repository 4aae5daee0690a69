/** What a local server and a team's services set up in the same way. Each library loads only if it is wanted. */
import { createHmac } from 'node:crypto';
import { type Bus, createInProcessBus } from '@pawl/bus';
import { isTracing } from '@pawl/telemetry';
import type { Logger } from 'pino';

export async function openBus(url: string | undefined, secret: string, log: Logger): Promise<Bus> {
  if (!url) return createInProcessBus();
  const { connectNatsBus } = await import('@pawl/bus/nats');
  // Processes share a secret exactly when they share a database.
  const scope = createHmac('sha256', secret).update('bus').digest('hex').slice(0, 12);
  return connectNatsBus({ url, scope, warn: (err) => log.warn({ err }, 'NATS failed') });
}

export async function startTracing(stack: AsyncDisposableStack, serviceName: string): Promise<void> {
  if (isTracing()) stack.defer((await import('@pawl/telemetry/export')).exportSpans(serviceName));
}
