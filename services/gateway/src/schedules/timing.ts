import { Fault, messageOf } from '@pawl/proto';
import type { Schedule } from '@pawl/proto/schedule';

/** The first firing after `time`. Whatever was missed before that is not made up for. */
export async function firingAfter({ cron, timeZone }: Pick<Schedule, 'cron' | 'timeZone'>, time: Date): Promise<Date> {
  const { Cron } = await import('croner');
  const refuse = (why: string) =>
    new Fault('invalid', `"${cron}" is not a cron expression, such as "0 3 * * MON-FRI": ${why}`);
  try {
    new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw new Fault('invalid', `${timeZone} is not a time zone. Give an IANA name, such as Europe/Paris.`);
  }
  // Croner would take it for a date, and fire once.
  if (cron.includes(':')) throw refuse('it holds a colon.');

  let next: Date | null;
  try {
    next = new Cron(cron, { timezone: timeZone, mode: '5-or-6-parts', fixedTimeRule: 'no-wildcard' }).nextRun(time);
  } catch (error) {
    throw refuse(messageOf(error).replace(/^CronPattern: /, ''));
  }
  if (!next) throw new Fault('invalid', `"${cron}" names a time that never comes.`);
  return next;
}
