import { setTimeout as sleep } from 'node:timers/promises';
import { CALCULATOR } from '../e2e/script.ts';
import { makeRepository, tempDir } from '../repository.ts';
import { startInstantModel } from './instant-model.ts';

/** Rounds of `echo` commands, no two alike. */
export const movesOf = (rounds, calls) =>
  Array.from({ length: rounds }, (_, round) => [
    ...Array.from({ length: calls }, (_, call) => ({ command: `echo ${round}.${call}` })),
    { end: round === rounds - 1 ? 'goal' : 'round' },
  ]).flat();

/**
 * Runs one goal to its end. Returns the model's exchanges, with their times counted from the tool's start.
 * `baselineMs` is how much of each went to the checks that ran before the first round.
 */
export async function runTrial(contender, moves, options = {}) {
  const replies = contender.replies(moves);
  const ended = Promise.withResolvers();
  const model = await startInstantModel(async ({ tools, input }) => {
    // Pawl asks for a title with no tools.
    if (!tools?.length && !input) return { text: 'Mend the sum' };
    const reply = replies.next().value ?? { text: 'Nothing is left.' };
    if (reply.endsRound && options.thinkMs) await sleep(options.thinkMs);
    if (reply.final) setImmediate(ended.resolve);
    return reply;
  }, contender.address);
  const { repository = makeRepository(CALCULATOR) } = options;
  const start = await contender.prepare({ ...options, moves, model, repository, home: tempDir() });

  const began = performance.now();
  const stop = await start();
  await ended.promise;
  const { baselineMs = 0 } = (await stop()) ?? {};
  model.close();
  return model.exchanges.map((each) => ({
    ...each,
    baselineMs,
    arrived: each.arrived - began,
    answered: each.answered - began,
  }));
}

/** From each reply that has the mark to the next request. */
export const gapsAfter = (mark, exchanges) =>
  exchanges.flatMap(({ reply, answered }, index) => (reply[mark] ? exchanges[index + 1].arrived - answered : []));
