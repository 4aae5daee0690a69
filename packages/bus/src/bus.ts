import type { Dispatch, News, Queue } from '@pawl/proto';

type Unsubscribe = () => void;

/** Postgres decides and the bus delivers. Sending never fails or waits: the sweeper makes up for what is lost. */
export interface Bus {
  /** Reaches one consumer of the queue. */
  dispatch(queue: Queue, message: Dispatch): void;
  consume(queue: Queue, handle: (message: Dispatch) => void): Promise<Unsubscribe>;
  /** Reaches every listener. */
  announce(news: News): void;
  /** For one goal's news, or with `*` for all. */
  listen(goalId: string, hear: (news: News) => void): Unsubscribe;
  close(): Promise<void>;
}
