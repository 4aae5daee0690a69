import { askAndWait, diffOf, findGoal, markdownOf, previewRestore, reportOf } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { DiffQuery, GoalReport, ReportQuery, Restore, Restored } from '@pawl/proto';
import { viewOf } from '@pawl/rules';
import { z } from 'zod';
import type { Api } from '../gateway.ts';
import { answers, GoalParams, whileConnected } from './schema.ts';

export function resultRoutes(api: Api, context: Context): void {
  const params = GoalParams;

  api.get(
    '/goals/:id/diff',
    {
      schema: {
        summary: 'What a goal changed, as a unified diff',
        params,
        querystring: DiffQuery,
        response: answers(z.string()),
      },
    },
    async ({ params, query }, reply) => {
      const diff = await diffOf(context, await findGoal(context, params.id), query);
      return reply.type('text/plain; charset=utf-8').header('x-content-type-options', 'nosniff').send(diff);
    },
  );

  api.get(
    '/goals/:id/report',
    {
      schema: {
        summary: 'What a goal did, and the evidence for it',
        params,
        querystring: ReportQuery,
        response: answers(GoalReport.or(z.string())),
      },
    },
    async ({ params, query }, reply) => {
      const report = await reportOf(context, await findGoal(context, params.id));
      return query.format === 'json' ? report : reply.type('text/markdown; charset=utf-8').send(markdownOf(report));
    },
  );

  api.post(
    '/goals/:id/restore',
    {
      schema: {
        summary: 'Undo a round, or some of its files, as a new commit',
        params,
        body: Restore,
        response: answers(Restored),
      },
    },
    async ({ params, user, body }, reply) => {
      let goal = await findGoal(context, params.id);
      const { round, diff } = await previewRestore(context, goal, body);
      if (!body.preview) {
        goal = await askAndWait(
          context,
          goal,
          user,
          { type: 'restore', round, paths: body.paths },
          whileConnected(reply),
        );
      }
      return { round, diff, goal: viewOf(goal) };
    },
  );
}
