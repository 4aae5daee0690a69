/** What keeps a server's data from growing for ever. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Service } from '@pawl/jobs';

/** Soon, as a laptop's server may not live long, but after the first goal is under way. */
const FIRST_MS = 5000;
const EVERY_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** Every process has mirrors of its own. One that is given `transcriptDays` also prunes the database that all share. */
export function startUpkeep({ mirrors, store, log }: Context, transcriptDays: number | 'forever' = 'forever'): Service {
  const stopped = new AbortController();
  const { signal } = stopped;

  async function prune(days: number): Promise<void> {
    const goals = await store.pruneTranscripts(Date.now() - days * DAY_MS, signal);
    if (goals > 0) log.info({ goals, days }, 'transcripts pruned');
  }

  async function run(): Promise<void> {
    for (let wait = FIRST_MS; await sleep(wait, true, { signal }).catch(() => false); wait = EVERY_MS) {
      // Not waited for at a stop, which must be quick. Git leaves a mirror whole wherever it is cut short.
      mirrors.collect().catch((err) => log.warn({ err }, 'mirrors not collected'));
      if (transcriptDays !== 'forever')
        await prune(transcriptDays).catch((err) => log.warn({ err }, 'transcripts not pruned'));
    }
  }
  const running = run();
  return {
    stop() {
      stopped.abort();
      return running;
    },
  };
}
