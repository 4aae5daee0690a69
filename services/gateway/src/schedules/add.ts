import { findWorkspace, refuseUnusableModels } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { Fault } from '@pawl/proto';
import type { DeclaredSchedule, NewSchedule } from '@pawl/proto/schedule';
import type { ScheduleFields, StoredSchedule } from '@pawl/store';
import type { Caller } from '../auth.ts';
import { firingAfter } from './timing.ts';

async function fieldsOf(
  context: Context,
  { name, cron, timeZone = 'UTC', ...goal }: NewSchedule,
  { user, root, workspaces }: Pick<Caller, 'user' | 'root' | 'workspaces'>,
): Promise<ScheduleFields> {
  await findWorkspace(context, goal.workspace, workspaces);
  return { name, cron, timeZone, goal, owner: user, root, nextAt: await firingAfter({ cron, timeZone }, new Date()) };
}

export async function addSchedule(context: Context, request: NewSchedule, caller: Caller): Promise<StoredSchedule> {
  const fields = await fieldsOf(context, request, caller);
  refuseUnusableModels(context, request);
  const added = await context.store.schedules.insert(fields);
  if (added) return added;
  throw new Fault('conflict', `${request.workspace} already has a schedule named ${request.name}.`);
}

/** Makes these the schedules that the server's configuration declares. */
export async function declareSchedules(context: Context, all: DeclaredSchedule[], user: string): Promise<void> {
  const checked = all.map(async (schedule) => {
    try {
      const first = all.find(({ name, workspace }) => name === schedule.name && workspace === schedule.workspace);
      if (first !== schedule) throw new Fault('invalid', 'It is declared twice.');
      return await fieldsOf(context, schedule, { user, root: null, workspaces: null });
    } catch (error) {
      throw error instanceof Fault ? new Fault('invalid', `Schedule ${schedule.name}: ${error.message}`) : error;
    }
  });
  await context.store.schedules.declare(await Promise.all(checked));
}
