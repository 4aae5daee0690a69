import { PULL_REQUEST } from '@pawl/goals';
import { type Context, repeat, type Service } from '@pawl/jobs';
import type { Api } from '../gateway.ts';

const LOOK_MS = 2000;

/** The public forges need no settings, so the courier starts, and its code loads, with the first goal that needs it. */
export async function servePullRequests(app: Api, context: Context): Promise<void> {
  const forges = context.integrations?.forges ?? [];
  if (forges.some((forge) => forge.webhookSecret)) await (await import('./routes.ts')).serveReviews(app, context);

  let courier: Promise<Service> | undefined;
  let closed = false;
  async function look(): Promise<void> {
    if (forges.length === 0 && !(await context.store.followers.any(PULL_REQUEST))) return;
    stopLooking();
    if (!closed) courier ??= import('./carrier.ts').then((carrier) => carrier.startPullRequestCourier(context));
    await courier;
  }
  const stopLooking = repeat(context.log, 'pull requests not served', LOOK_MS, look);
  app.addHook('onClose', async () => {
    closed = true;
    stopLooking();
    await (await courier)?.stop();
  });
  await look();
}
