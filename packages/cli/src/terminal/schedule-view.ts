import type { Schedule } from '@pawl/proto/schedule';
import { headed } from './team-view.ts';
import { inert } from './text.ts';

/** Swedish writes a time as ISO 8601 does. */
const timeIn = (timeZone: string, at: string): string =>
  new Date(at).toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });

export const scheduleLine = (done: string, { name, nextAt, timeZone }: Schedule): string =>
  inert(`${done} ${name}.${nextAt ? ` Its next goal starts at ${timeIn(timeZone, nextAt)} (${timeZone}).` : ''}`);

function lastFiring({ lastAt, lastGoal, problem, timeZone }: Schedule): string {
  const outcome = problem ? `Not started: ${problem}` : lastGoal && `Started ${lastGoal}`;
  return [lastAt && timeIn(timeZone, lastAt), outcome].filter(Boolean).join(' ');
}

export function scheduleTable(schedules: Schedule[]): string {
  if (schedules.length === 0) return 'No schedules yet. `pawl schedule add --help` says how to add one.';
  return headed(
    ['NAME', 'WORKSPACE', 'CRON', 'TIME ZONE', 'NEXT', 'LAST'],
    schedules
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((schedule) => {
        const { name, workspace, cron, timeZone, nextAt } = schedule;
        return [name, workspace, cron, timeZone, nextAt ? timeIn(timeZone, nextAt) : 'paused', lastFiring(schedule)];
      }),
  );
}
