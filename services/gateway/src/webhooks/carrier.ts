/** Posts a goal's events to one webhook, as the Standard Webhooks specification lays down. */
import { type Carrier, type Delivery, GiveUp, RetryAfter } from '@pawl/followers';
import { Fault, messageOf } from '@pawl/proto';
import type { Integrations } from '@pawl/proto/integrations';
import { WEBHOOK_EVENTS } from '@pawl/proto/webhook';
import { Webhook as Signer } from 'standardwebhooks';
import { request, retryAfterMs } from '../outbound.ts';
import { readSecret } from '../secret.ts';

type Webhook = NonNullable<Integrations['webhooks']>[number];

/** Base64 of 24 bytes or more. */
const SECRET = /^(?:whsec_)?([A-Za-z0-9+/]{32,}={0,2})$/;

/** No message here holds the URL, which may be a secret too. */
export async function carrierOf(webhook: Webhook, publicUrl: string | undefined): Promise<Carrier> {
  const { name, url, events = WEBHOOK_EVENTS, workspaces } = webhook;
  await signersOf(webhook);

  async function deliver(delivery: Delivery): Promise<void> {
    const { goal, event, signal } = delivery;
    if (workspaces && !workspaces.includes(goal.workspace)) return;
    const id = `msg_${goal.id}_${event.seq}`;
    const now = new Date();
    const json = JSON.stringify(payloadOf(delivery, publicUrl));
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': (await signersOf(webhook)).map((signer) => signer.sign(id, now, json)).join(' '),
    };

    const response = await request(url, { method: 'POST', headers, json, signal });
    await response.body?.cancel();
    if (response.ok) return;
    const answer = `The webhook ${name} answered ${response.status}`;
    if (response.status === 410) throw new GiveUp(`${answer}, so it is told no more of this goal.`, { forGood: true });
    const waitMs = retryAfterMs(response);
    throw waitMs ? new RetryAfter(waitMs, answer) : new Error(answer);
  }
  return { types: events, deliver };
}

/** There are several while one takes over from another. */
async function signersOf({ name, secret }: Webhook): Promise<Signer[]> {
  const refuse = (why: string) => new Fault('invalid', `The secret of the webhook ${name} cannot be used. ${why}`);
  const secrets = await readSecret(secret).catch((error) => Promise.reject(refuse(messageOf(error))));
  return secrets.split(/\s+/).map((each) => {
    const [, base64] = SECRET.exec(each) ?? [];
    if (!base64) throw refuse('Make one with: echo "whsec_$(openssl rand -base64 32)"');
    return new Signer(Buffer.from(base64, 'base64'), { format: 'raw' });
  });
}

function payloadOf({ goal, event }: Delivery, publicUrl: string | undefined) {
  const { id, title, workspace, owner, origin, branch } = goal;
  const { type, at, seq, round, by, data } = event;
  const url = publicUrl ? new URL(`/goals/${id}`, publicUrl).href : null;
  return {
    type,
    timestamp: at,
    data: { ...data, seq, round, by, goal: { id, title, workspace, owner, origin, branch, url } },
  };
}
