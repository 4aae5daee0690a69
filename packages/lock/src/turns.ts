/** Within one process, work under one key takes turns. A failure reaches only whoever asked for that turn. */
export function createTurns() {
  const lasts = new Map<string, Promise<unknown>>();
  return {
    take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
      const result = Promise.resolve(lasts.get(key)).then(work);
      const forget = () => lasts.get(key) === last && lasts.delete(key);
      const last: Promise<unknown> = result.then(forget, forget);
      lasts.set(key, last);
      return result;
    },
    /** The keys that have work under way or waiting. */
    busy: (): string[] => [...lasts.keys()],
    /** Resolves once all that has been asked for so far has ended. */
    settled: async (): Promise<void> => void (await Promise.all(lasts.values())),
  };
}
