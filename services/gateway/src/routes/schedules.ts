import type { Context } from '@pawl/jobs';
import { type Access, Fault, PageQuery, Problem, text } from '@pawl/proto';
import { NewSchedule, Schedule, SchedulePage } from '@pawl/proto/schedule';
import type { StoredSchedule } from '@pawl/store';
import { z } from 'zod';
import { callerOf } from '../auth.ts';
import type { Api } from '../gateway.ts';
import { addSchedule } from '../schedules/add.ts';
import { firingAfter } from '../schedules/timing.ts';
import { answers } from './schema.ts';

function viewOf(stored: StoredSchedule): Schedule {
  const { id, name, workspace, objective, cron, timeZone, owner, declared, paused, lastGoal, problem } = stored;
  return {
    ...{ id, name, workspace, objective, cron, timeZone, owner, declared, paused, lastGoal, problem },
    nextAt: paused ? null : stored.nextAt.toISOString(),
    lastAt: stored.lastAt?.toISOString() ?? null,
  };
}

const onSchedule = (summary: string) =>
  ({ summary, 'x-role': 'operator', params: z.object({ id: text(100) }), response: answers(Schedule) }) as const;

export function scheduleRoutes(api: Api, context: Context): void {
  const { schedules } = context.store;

  async function find({ params, access }: { params: { id: string }; access: Access }): Promise<StoredSchedule> {
    const schedule = await schedules.get(params.id, access.workspaces);
    if (schedule) return schedule;
    throw new Fault('not_found', `There is no schedule ${params.id}. \`pawl schedule list\` shows them all.`);
  }

  api.post(
    '/schedules',
    {
      schema: {
        summary: 'Start a goal at each time that a cron expression names',
        'x-role': 'operator',
        body: NewSchedule,
        response: { 201: Schedule, default: Problem },
      },
    },
    async (request, reply) => reply.code(201).send(viewOf(await addSchedule(context, request.body, callerOf(request)))),
  );

  api.get(
    '/schedules',
    {
      schema: {
        summary: 'List schedules',
        'x-role': 'viewer',
        querystring: PageQuery,
        response: answers(SchedulePage),
      },
    },
    async ({ query, access }) => {
      const { items, next } = await schedules.list(query, access.workspaces);
      return { items: items.map(viewOf), next };
    },
  );

  api.delete('/schedules/:id', { schema: onSchedule('Remove a schedule. Its goals stay') }, async (request) => {
    const schedule = await find(request);
    if (schedule.declared) {
      throw new Fault('conflict', `${schedule.name} is declared in the server's configuration. Remove it there.`);
    }
    await schedules.remove(schedule.id);
    return viewOf(schedule);
  });

  api.post('/schedules/:id/pause', { schema: onSchedule('Pause a schedule') }, async (request) => {
    await schedules.update((await find(request)).id, { paused: true });
    return viewOf(await find(request));
  });

  api.post('/schedules/:id/resume', { schema: onSchedule('Resume a schedule, from now on') }, async (request) => {
    const schedule = await find(request);
    if (schedule.paused) {
      await schedules.update(schedule.id, { paused: false, nextAt: await firingAfter(schedule, new Date()) });
    }
    return viewOf(await find(request));
  });
}
