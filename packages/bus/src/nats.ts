/** Work goes through a JetStream work queue, so that it waits for a service that is restarting. News is plain NATS. */
import { setTimeout as sleep } from 'node:timers/promises';
import { AckPolicy, jetstream, jetstreamManager, RetentionPolicy } from '@nats-io/jetstream';
import { connect, type NatsConnection, nanos } from '@nats-io/transport-node';
import { Dispatch, Fault, messageOf, News, type Queue } from '@pawl/proto';
import type { z } from 'zod';
import type { Bus } from './bus.ts';

const RETRY_MS = 250;

export interface NatsOptions {
  /** `nats://` or `tls://`, with `TOKEN@` or `USER:PASSWORD@` if the server asks for one. */
  url: string;
  /** Keeps apart the installations that share a server. Letters and digits. */
  scope: string;
  /** Told of each failure that the bus works around. */
  warn(error: unknown): void;
}

export async function connectNatsBus({ url, scope, warn }: NatsOptions): Promise<Bus> {
  const nats = await dial(new URL(url));
  const streams = await jetstreamManager(nats, { checkAPI: false });
  const stream = `pawl-${scope}`;
  const prefix = `pawl.${scope}`;
  const closing = new AbortController();

  async function attach(queue: Queue) {
    await streams.streams.add({
      name: stream,
      subjects: [`${prefix}.work.>`],
      retention: RetentionPolicy.Workqueue,
      // A subject is one job of one goal, so the sweeper's reminders never pile up.
      max_msgs_per_subject: 1,
      max_age: nanos(3_600_000),
    });
    await streams.consumers.add(stream, {
      durable_name: queue,
      filter_subject: `${prefix}.work.${queue}.*`,
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(2000),
    });
    const consumer = await jetstream(nats).consumers.get(stream, queue);
    return consumer.consume({ abort_on_missing_resource: true, expires: 10_000, idle_heartbeat: 1000 });
  }

  function send(subject: string, message: Dispatch | News): void {
    try {
      nats.publish(`${prefix}.${subject}`, JSON.stringify(message));
    } catch (error) {
      warn(error);
    }
  }

  function deliver<Message>(raw: { json(): unknown }, shape: z.ZodType<Message>, handle: (message: Message) => void) {
    try {
      handle(shape.parse(raw.json()));
    } catch (error) {
      warn(error);
    }
  }

  return {
    dispatch: (queue, message) => send(`work.${queue}.${message.goalId}`, message),

    async consume(queue, handle) {
      const unsubscribed = new AbortController();
      const signal = AbortSignal.any([unsubscribed.signal, closing.signal]);
      let messages = await attach(queue).catch((cause) => {
        const message = `Cannot use JetStream at PAWL_NATS_URL: ${messageOf(cause)}. Start the server with --jetstream.`;
        throw new Fault('unavailable', message, { cause });
      });
      signal.addEventListener('abort', () => messages.stop());

      /** The stream may be gone after a restart of the server, so it is made again whenever delivery ends. */
      async function pump(): Promise<void> {
        for (let first = true; !signal.aborted; first = false) {
          try {
            if (!first) messages = await attach(queue);
            if (signal.aborted) return messages.stop();
            for await (const message of messages) {
              // From here the job's lease in Postgres takes over.
              message.ack();
              deliver(message, Dispatch, handle);
            }
          } catch (error) {
            if (!signal.aborted) warn(error);
          }
          await sleep(RETRY_MS, undefined, { ref: false });
        }
      }
      void pump();
      return () => unsubscribed.abort();
    },

    announce: (news) => send(`news.${news.goalId}`, news),

    listen(goalId, hear) {
      const subscription = nats.subscribe(`${prefix}.news.${goalId}`, {
        callback: (error, message) => (error ? warn(error) : deliver(message, News, hear)),
      });
      return () => subscription.unsubscribe();
    },

    async close() {
      if (closing.signal.aborted) return;
      closing.abort();
      // The last messages hand released jobs to other replicas. A server that is down is not waited for.
      await Promise.race([nats.flush().catch(warn), sleep(1000, undefined, { ref: false })]);
      await nats.close();
    },
  };
}

async function dial({ protocol, host, username, password }: URL): Promise<NatsConnection> {
  const [user, pass] = [username, password].map(decodeURIComponent);
  try {
    return await connect({
      name: 'pawl',
      servers: host,
      ...(pass ? { user, pass } : user && { token: user }),
      ...(protocol === 'tls:' && { tls: {} }),
      timeout: 5000,
      maxReconnectAttempts: -1,
      reconnectTimeWait: RETRY_MS,
      ignoreAuthErrorAbort: true,
      // A server whose node died closes no connection.
      pingInterval: 5000,
    });
  } catch (cause) {
    throw new Fault('unavailable', `Cannot use NATS at ${host} (PAWL_NATS_URL): ${messageOf(cause)}`, { cause });
  }
}
