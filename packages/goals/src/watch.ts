import type { Context } from '@pawl/jobs';
import type { News } from '@pawl/proto';

/** The bus may lose news, so a watcher also looks for itself now and then. */
const LOOK_AGAIN_MS = 5000;

/** Yields at once, and then whenever the goal may have changed. News that comes meanwhile is merged into one turn. */
export async function* watchGoal(
  { bus }: Context,
  goalId: string,
  signal: AbortSignal,
): AsyncGenerator<News | undefined> {
  let next = Promise.withResolvers<void>();
  let latest: News | undefined;
  const wake = (news?: News) => {
    latest = news;
    next.resolve();
  };
  const unlisten = bus.listen(goalId, wake);
  const timer = setInterval(wake, LOOK_AGAIN_MS);
  signal.addEventListener('abort', () => wake(), { once: true });
  try {
    while (!signal.aborted) {
      yield latest;
      await next.promise;
      next = Promise.withResolvers();
    }
  } finally {
    unlisten();
    clearInterval(timer);
  }
}
