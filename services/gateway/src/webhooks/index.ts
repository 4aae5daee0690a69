import type { Context } from '@pawl/jobs';
import type { Api, GatewayOptions } from '../gateway.ts';

/** Each webhook is a kind of its own, so that a replica with older settings leaves a new one alone. */
const kindOf = ({ name }: { name: string }) => `webhook:${name}`;

export async function sendWebhooks(app: Api, context: Context, { team }: GatewayOptions): Promise<void> {
  const webhooks = context.integrations?.webhooks ?? [];
  if (webhooks.length === 0) return context.store.followers.declareStanding([]);

  const [{ startCourier }, { carrierOf }] = await Promise.all([import('@pawl/followers'), import('./carrier.ts')]);
  const carriers = await Promise.all(
    webhooks.map(async (each) => [kindOf(each), await carrierOf(each, team?.publicUrl)]),
  );
  await context.store.followers.declareStanding(webhooks.map(kindOf));
  const courier = startCourier(context, Object.fromEntries(carriers));
  app.addHook('onClose', courier.stop);
}
