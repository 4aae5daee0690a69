/** Goals' timelines as they grow. All who follow one goal share one watch, and those who keep up share each read. */
import { watchGoal } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { LIMITS } from '@pawl/proto';

const PAGE_EVENTS = 100;

interface Page {
  messages: Buffer[];
  lastSeq: number;
  hasMore: boolean;
}

/** The time between two pieces of news. A read that starts in it sees all that the first one told of. */
interface Turn {
  /** Infinite when there was no news, and the watch only looks again. */
  lastSeq: number;
  reads: Map<number, Promise<Page>>;
}

interface Watch {
  turn: Turn;
  /** Each is called when a turn ends. */
  followers: Set<() => void>;
  unwatched: AbortController;
}

export type Timelines = ReturnType<typeof createTimelines>;

export function createTimelines(context: Context) {
  const watches = new Map<string, Watch>();

  function startWatch(goalId: string): Watch {
    const turnOf = (lastSeq = Infinity): Turn => ({ lastSeq, reads: new Map() });
    const watch: Watch = { turn: turnOf(), followers: new Set(), unwatched: new AbortController() };
    watches.set(goalId, watch);
    void (async () => {
      for await (const news of watchGoal(context, goalId, watch.unwatched.signal)) {
        watch.turn = turnOf(news?.lastSeq);
        for (const wake of watch.followers) wake();
      }
    })();
    return watch;
  }

  async function read(goalId: string, after: number): Promise<Page> {
    const { items, hasMore } = await context.store.events.page(
      goalId,
      { after, limit: PAGE_EVENTS },
      LIMITS.socketBufferBytes,
    );
    return { messages: items.map(({ json }) => Buffer.from(json)), lastSeq: items.at(-1)?.seq ?? after, hasMore };
  }

  function readOnce({ reads }: Turn, goalId: string, after: number): Promise<Page> {
    const page = reads.get(after) ?? read(goalId, after).finally(() => reads.delete(after));
    reads.set(after, page);
    return page;
  }

  /** Each page is read from Postgres, after the last one yielded, so there can be no gap or repeat. */
  return async function* follow(goalId: string, from: number, signal: AbortSignal): AsyncGenerator<Buffer[]> {
    const watch = watches.get(goalId) ?? startWatch(goalId);
    let woken = Promise.withResolvers<void>();
    const wake = () => woken.resolve();
    watch.followers.add(wake);
    signal.addEventListener('abort', wake, { once: true });
    try {
      for (let after = from, hasMore = true; !signal.aborted; await woken.promise) {
        woken = Promise.withResolvers();
        for (hasMore ||= watch.turn.lastSeq > after; hasMore; ) {
          const page = await readOnce(watch.turn, goalId, after);
          if (page.messages.length > 0) yield page.messages;
          ({ lastSeq: after, hasMore } = page);
        }
      }
    } finally {
      watch.followers.delete(wake);
      if (watch.followers.size === 0) {
        watches.delete(goalId);
        watch.unwatched.abort();
      }
    }
  };
}
