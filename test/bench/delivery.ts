/** From the time that an event bears, which is before its commit, to its arrival at each of 1,000 WebSocket clients. */
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../e2e/server.ts';
import { startTeam } from '../e2e/team.ts';
import { percentiles } from './percentiles.ts';

const CLIENTS = 1000;
const WARM_UP_MS = 1000;

/** Call it within a test. One gateway runs on Postgres and NATS, and the clients share this process. */
export async function measureDelivery({ seconds = 8 } = {}) {
  const team = await startTeam();
  await team.addWorkspace('shop');

  async function measure({ goals, eventsASecond }) {
    const ids = [];
    while (ids.length < goals) ids.push((await team.admin.start('shop')).id);
    const delays = [];
    let [received, countFrom] = [0, Infinity];
    const sockets = [];
    while (sockets.length < CLIENTS) {
      const socket = await team.admin.socket(`/v1/goals/${ids[sockets.length % goals]}/stream?after=1`);
      socket.on('message', (message) => {
        const at = Date.parse(JSON.parse(message).at);
        received += 1;
        if (at >= countFrom) delays.push(Date.now() - at);
      });
      sockets.push(socket);
    }

    // Events keep to their schedule however slowly the server answers.
    const start = Date.now();
    countFrom = start + WARM_UP_MS;
    const posts = [];
    while (posts.length < seconds * eventsASecond) {
      await sleep(Math.max(0, start + (posts.length * 1000) / eventsASecond - Date.now()));
      posts.push(team.admin.post(`/v1/goals/${ids[posts.length % goals]}/messages`, { text: 'x'.repeat(500) }));
    }
    await Promise.all(posts);
    await until(() => received === (posts.length * CLIENTS) / goals);
    for (const socket of sockets) socket.terminate();
    return percentiles(delays);
  }

  return {
    'all on one goal, 10 events a second': await measure({ goals: 1, eventsASecond: 10 }),
    'over 100 goals, 100 events a second': await measure({ goals: 100, eventsASecond: 100 }),
  };
}
