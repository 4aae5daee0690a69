import { addWorkspace, editWorkspace, findWorkspace } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { Name, NewWorkspace, PageQuery, Problem, Workspace, WorkspacePage, WorkspacePatch } from '@pawl/proto';
import { z } from 'zod';
import type { Api, GatewayOptions } from '../gateway.ts';
import { answers } from './schema.ts';

export function workspaceRoutes(api: Api, context: Context, { team }: GatewayOptions): void {
  const one = { params: z.object({ name: Name }), response: answers(Workspace) };

  api.post(
    '/workspaces',
    { schema: { summary: 'Declare a workspace', body: NewWorkspace, response: { 201: Workspace, default: Problem } } },
    async ({ body }, reply) => reply.code(201).send(await addWorkspace(context, body, team)),
  );

  api.get(
    '/workspaces',
    {
      schema: {
        summary: 'List workspaces',
        'x-role': 'viewer',
        querystring: PageQuery,
        response: answers(WorkspacePage),
      },
    },
    ({ query, access }) => context.store.workspaces.list(query, access.workspaces),
  );

  api.get(
    '/workspaces/:name',
    { schema: { summary: 'Get a workspace', 'x-role': 'viewer', ...one } },
    ({ params, access }) => findWorkspace(context, params.name, access.workspaces),
  );

  api.patch(
    '/workspaces/:name',
    { schema: { summary: 'Edit a workspace', ...one, body: WorkspacePatch } },
    ({ params, body }) => editWorkspace(context, params.name, body, team),
  );
}
