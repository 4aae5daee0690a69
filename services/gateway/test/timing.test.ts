import { expect, test } from 'vitest';
import { firingAfter } from '../src/schedules/timing.ts';

/** In UTC. Each is asked for a little after the one before, as the gateway does. */
async function firings(cron, from, count) {
  const times = [];
  for (let time = new Date(from); times.length < count; time = new Date(time.getTime() + 1500)) {
    time = await firingAfter({ cron, timeZone: 'America/New_York' }, time);
    times.push(time.toISOString().slice(5, 16));
  }
  return times.join(' ');
}

test.for([
  ['keeps its local hour', '0 9 * * *', '2027-03-13T00:00Z', '03-13T14:00 03-14T13:00'],
  ['fires after a time that is skipped', '30 2 * * *', '2027-03-14T00:00Z', '03-14T07:00 03-15T06:30'],
  ['fires once at a time that comes twice', '30 1 * * *', '2027-11-07T00:00Z', '11-07T05:30 11-08T06:30'],
  ['does so for a list of hours too', '30 1,13 * * *', '2027-11-07T00:00Z', '11-07T05:30 11-07T18:30'],
  ['stays hourly', '0 * * * *', '2027-11-07T04:30Z', '11-07T05:00 11-07T06:00 11-07T07:00'],
  ['does not repeat when asked in the repeated hour', '30 1 * * *', '2027-11-07T06:10Z', '11-08T06:30'],
])('when the clocks change, a schedule %s', async ([, cron, from, expected]) => {
  expect(await firings(cron, from, expected.split(' ').length)).toBe(expected);
});

test.for([
  ['every day', 'UTC', 'not a cron expression'],
  ['61 * * * *', 'UTC', 'minute'],
  ['2030-01-01T03:00:00', 'UTC', 'colon'],
  ['0 0 30 2 *', 'UTC', 'never comes'],
  ['@daily', 'Mars/Olympus', 'not a time zone'],
])('"%s" in %s is refused, with the cause', async ([cron, timeZone, cause]) => {
  await expect(firingAfter({ cron, timeZone }, new Date())).rejects.toThrow(cause);
});
