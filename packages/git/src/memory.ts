import { CommitId } from '@pawl/proto';
import { LRUCache } from 'lru-cache';

/** About what one path takes, with its ids. */
export const ENTRY_BYTES = 250;

const answers = new LRUCache<string, object>({ maxSize: 96 * 2 ** 20, ttl: 600_000, ttlAutopurge: true });

/**
 * Each step of a round asks git much the same about the same few trees. An answer about objects that are named by
 * their ids never changes, so it is kept for a while. It is shared, and so must not be changed either.
 */
export async function remembered<Answer extends object>(
  question: { repository: string; verb: string; about: string[] },
  ask: () => Promise<Answer>,
  bytesOf: (answer: Answer) => number,
): Promise<Answer> {
  const { repository, verb, about } = question;
  if (!about.every((revision) => CommitId.safeParse(revision).success)) return ask();
  const key = [verb, ...about, repository].join(' ');
  const answer = (answers.get(key) as Answer | undefined) ?? (await ask());
  answers.set(key, answer, { size: ENTRY_BYTES + bytesOf(answer) });
  return answer;
}
