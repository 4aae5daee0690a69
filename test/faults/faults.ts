/** Each fault resolves once it has healed. `luck`, from 0 to 1, sets its length. */
import { LEASE_MS } from '../../packages/rules/src/index.ts';
import { MOMENTS, seeded } from './plan.ts';
import { order } from './user.ts';

const OVERLOADED = { error: { status: 503, message: 'Overloaded' } };

export function faultsOf(world) {
  const { wait } = world;
  const holder = ({ goal, moment }) => world.holder(goal, MOMENTS[moment]);

  /** A server that is down already goes down again once it is back. */
  function inTurn(fault) {
    let last = Promise.resolve();
    return (strike) => (last = last.then(() => fault(strike)));
  }

  const meddle =
    (change) =>
    async ({ luck }) => {
      const random = seeded(luck);
      const mischief = (delays) => delays.flatMap((delay) => change(delay, random())).slice(0, 4);
      world.mischief.add(mischief);
      await wait(500 + luck * 1500);
      world.mischief.delete(mischief);
    };

  async function untilSubmitted(goal) {
    while (!goal.id) await wait(10);
  }

  return {
    async kill(strike) {
      // An outside effect has just happened, so no time may be lost. Any other step is struck some way in.
      if (!/ed$/.test(strike.moment) || strike.moment === 'submitted') await wait(strike.luck * 100);
      await holder(strike).end('SIGKILL');
    },
    stop: (strike) => holder(strike).end('SIGTERM'),
    freeze: (strike) => holder(strike).freeze(() => wait(LEASE_MS + 2000 + strike.luck * 2000)),

    async pause({ goal, luck }) {
      await untilSubmitted(goal);
      // To resume a goal that was blocked would be to help it.
      goal.pausing = Promise.resolve(goal.pausing).then(async () => {
        if ((await order(world, goal, 'pause')) !== 'paused') return;
        await wait(500 + luck * 2500);
        await order(world, goal, 'resume');
      });
      await goal.pausing;
    },
    async cancel({ goal }) {
      await untilSubmitted(goal);
      goal.cancelled = true;
      await order(world, goal, 'cancel');
    },

    'duplicate messages': meddle((delay, chance) => [delay, delay + chance * 3000]),
    'reorder messages': meddle((delay, chance) => [delay + chance * 1000]),
    'drop messages': meddle((delay, chance) => (chance < 0.5 ? [] : [delay])),
    'wipe JetStream': inTurn(() => world.nats.restart({ keepData: false })),
    'crash Postgres': inTurn(({ luck }) => world.postgres.crash(() => wait(luck ** 3 * 12_000))),

    'fail calls': async ({ goal, luck }) =>
      void goal.model.upsets.push(...[{ cut: true }, OVERLOADED, OVERLOADED].slice(0, 1 + luck * 3)),
    'cut the model': inTurn(({ luck }) => world.model.cut(() => wait(2000 + luck * 4000))),
    'cut the remote': ({ goal, luck }) => goal.remote.cut(() => wait(2000 + luck ** 2 * 25_000)),
    'fill the disk': inTurn(({ luck }) => world.disk.fill(() => wait(500 + luck * 2500))),
  };
}
