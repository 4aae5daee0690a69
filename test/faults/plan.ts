/** A seed decides the goals, and which fault strikes at which moment of each. */
import { hash } from 'node:crypto';

/** `rounds` must land before the goal is met. One that `breaks` opens with a round that must not land. */
export const STORIES = {
  simple: { rounds: 1 },
  longer: { rounds: 2 },
  careless: { rounds: 1, breaks: true },
  endless: { rounds: 99, maxCalls: 5 },
};

/** The events that the webhook asks for. */
export const NOTIFIED = ['goal.started', 'round.landed', 'goal.blocked', 'goal.completed', 'goal.cancelled'];

/** The service that is at work on a goal at each moment. A moment named for a job is just after its claim. */
export const MOMENTS = {
  submitted: 'gateway',
  notified: 'gateway',
  prepare: 'controller',
  'brief answered': 'controller',
  baseline: 'verifier',
  act: 'controller',
  'actor answered': 'controller',
  verify: 'verifier',
  compose: 'controller',
  land: 'controller',
  pushed: 'controller',
  judge: 'judge',
  'judge answered': 'judge',
  cleanup: 'controller',
};

const WEIGHTS = {
  kill: 26,
  stop: 4,
  freeze: 4,
  pause: 12,
  cancel: 3,
  'duplicate messages': 9,
  'reorder messages': 9,
  'drop messages': 6,
  'fail calls': 10,
  'cut the model': 2,
  'cut the remote': 3,
  'wipe JetStream': 3,
  'crash Postgres': 2,
  'fill the disk': 2,
};

const weighted = (weights) => Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

/** Numbers from 0 up to 1. */
export function seeded(seed) {
  let drawn = 0;
  return () => hash('sha1', `${seed} ${drawn++}`, 'buffer').readUInt32BE() / 2 ** 32;
}

/** Deals every card before it deals any again, so that even a short run has one of each. */
function dealer(random, first, deck = first) {
  const shuffle = (cards) =>
    cards
      .map((card) => ({ card, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ card }) => card);
  let hand = shuffle(first);
  return () => {
    if (hand.length === 0) hand = shuffle(deck);
    return hand.pop();
  };
}

export function makePlan({ seed, goals, faults, without = [] }) {
  const random = seeded(seed);
  const possible = (kinds) => kinds.filter((kind) => !without.includes(kind));
  const story = dealer(random, Object.keys(STORIES), weighted({ simple: 7, longer: 1, careless: 1, endless: 1 }));
  const fault = dealer(random, possible(Object.keys(WEIGHTS)), possible(weighted(WEIGHTS)));
  const moments = possible(Object.keys(MOMENTS));
  const [anyMoment, fatalMoment] = [dealer(random, moments), dealer(random, moments)];
  // What a short run has room for comes first: a death between each outside effect and its record.
  const aimed = possible(['actor answered', 'pushed', 'judge answered', 'notified', 'verify', 'submitted']);

  const plan = Array.from({ length: goals }, (_, n) => ({
    name: `g${n}`,
    story: story(),
    delivery: n % 3 === 0 ? 'merge' : 'branch',
    faults: [],
  }));
  for (let n = 0; n < faults; n++) {
    const kind = n < aimed.length ? 'kill' : fault();
    const moment = aimed[n] ?? (kind === 'kill' ? fatalMoment() : anyMoment());
    // A cancel would keep an aimed kill from its moment.
    const goal = kind === 'cancel' && n % goals < aimed.length ? plan.at(-1) : plan[n % goals];
    goal.faults.push({ kind, moment, luck: random() });
    // Only a round that finds its branch moved is composed anew.
    if (moment === 'compose') Object.assign(goal, { delivery: 'merge', overtaken: true });
  }
  return plan;
}
