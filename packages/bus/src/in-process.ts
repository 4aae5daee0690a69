import { EventEmitter } from 'node:events';
import type { Bus } from './bus.ts';

export function createInProcessBus(): Bus {
  const emitter = new EventEmitter().setMaxListeners(0);
  const subscribe = <Message>(subject: string, listener: (message: Message) => void) => {
    emitter.on(subject, listener);
    return () => void emitter.off(subject, listener);
  };
  // Never on the sender's stack, so that code above the bus sees the same order of things as it does on NATS.
  const send = (subject: string, message: unknown) => void setImmediate(() => emitter.emit(subject, message));

  return {
    dispatch: (queue, message) => send(`work.${queue}`, message),
    consume: async (queue, handle) => subscribe(`work.${queue}`, handle),
    announce(news) {
      send(`news.${news.goalId}`, news);
      send('news.*', news);
    },
    listen: (goalId, hear) => subscribe(`news.${goalId}`, hear),
    close: async () => void emitter.removeAllListeners(),
  };
}
