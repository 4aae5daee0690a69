import { CommitId } from '@pawl/proto';
import { LRUCache } from 'lru-cache';

/** About what one path takes, with its ids. */
export const ENTRY_BYTES = 250;

interface Question {
  repository: string;
  verb: string;
  about: string[];
}

const keyOf = ({ repository, verb, about }: Question) => [verb, ...about, repository].join(' ');

const answers = new LRUCache<string, object>({ maxSize: 96 * 2 ** 20, ttl: 600_000, ttlAutopurge: true });
const asking = new Map<string, Promise<object>>();

/**
 * Each step of a round asks git much the same about the same few trees. An answer about objects that are named by
 * their ids never changes, so it is kept for a while. It is shared, and so must not be changed either.
 */
export async function remembered<Answer extends object>(
  question: Question,
  ask: () => Promise<Answer>,
  bytesOf: (answer: Answer) => number,
): Promise<Answer> {
  if (!question.about.every((revision) => CommitId.safeParse(revision).success)) return ask();
  const key = keyOf(question);
  const answer = recalled<Answer>(question) ?? ((await askOnce(key, ask)) as Answer);
  answers.set(key, answer, { size: ENTRY_BYTES + bytesOf(answer) });
  return answer;
}

export const recalled = <Answer extends object>(question: Question) =>
  answers.get(keyOf(question)) as Answer | undefined;

/** A failure is not shared, since it may come from the other asker's own limit. */
function askOnce(key: string, ask: () => Promise<object>): Promise<object> {
  const pending = asking.get(key);
  if (pending) return pending.catch(ask);
  const asked = ask().finally(() => asking.delete(key));
  asking.set(key, asked);
  return asked;
}
