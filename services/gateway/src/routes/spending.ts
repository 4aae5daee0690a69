import { findWorkspace } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { Ceiling, CeilingLimits, CeilingList, monthOf, Payer, UsageQuery, UsageReport } from '@pawl/proto';
import type { Api } from '../gateway.ts';
import { answers } from './schema.ts';

export function spendingRoutes(api: Api, context: Context): void {
  const { store } = context;

  api.get(
    '/usage',
    {
      schema: {
        summary: "A month's spending by workspace and by person. All but admins see only their own.",
        'x-role': 'viewer',
        querystring: UsageQuery,
        response: answers(UsageReport),
      },
    },
    async ({ query, user, access }) => {
      const { month, workspaces, users } = await store.usage(query.month ?? monthOf(Date.now()));
      return {
        month,
        workspaces: workspaces.filter(({ name }) => access.workspaces?.includes(name) ?? true),
        users: users.filter(({ name }) => access.role === 'admin' || name === user),
      };
    },
  );

  api.get('/ceilings', { schema: { summary: 'List ceilings', response: answers(CeilingList) } }, async () => ({
    items: await store.ceilings.list(),
  }));

  api.put(
    '/ceilings/:scope/:name',
    {
      schema: {
        summary: 'Set what a workspace or a person may spend each month. With no limit, the ceiling is removed.',
        params: Payer,
        body: CeilingLimits,
        response: answers(Ceiling),
      },
    },
    async ({ params, body }) => {
      if (params.scope === 'workspace') await findWorkspace(context, params.name);
      const ceiling = { ...params, ...body };
      await store.ceilings.put(ceiling);
      return ceiling;
    },
  );
}
