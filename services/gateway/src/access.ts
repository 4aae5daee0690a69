/** What a caller may do. */
import { findGoal } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { type Access, Fault, Role } from '@pawl/proto';
import type { RouteOptions } from 'fastify';
import type { Api } from './gateway.ts';

declare module 'fastify' {
  interface FastifySchema {
    /** The least role that may call the route. It is in the OpenAPI document. */
    'x-role'?: Role;
  }
}

const ON_GOAL = '/v1/goals/:id';

export const rankOf = (role: Role): number => Role.options.indexOf(role);

export function requireRole({ role }: Access, least: Role = 'admin'): void {
  if (rankOf(role) >= rankOf(least)) return;
  throw new Fault('forbidden', `This takes the role ${least}, and yours is ${role}. Ask an admin for it.`);
}

/** A viewer may read a goal, and an operator may act on one. Any other route is for admins unless it says otherwise. */
function usualRole({ url, method }: RouteOptions): Role {
  if (!url.startsWith(ON_GOAL)) return 'admin';
  return method === 'GET' || method === 'HEAD' ? 'viewer' : 'operator';
}

export function authorize(api: Api, context: Context): void {
  api.addHook('onRoute', (route) => {
    route.schema = { 'x-role': usualRole(route), ...route.schema };
  });

  api.addHook('onRequest', async ({ access, routeOptions }) => requireRole(access, routeOptions.schema?.['x-role']));

  // Done here, so that no route on a goal can forget it. The handler then sees only a whole id that is the caller's.
  api.addHook<{ Params: { id: string } }>('preHandler', async ({ access, routeOptions, params }) => {
    if (access.workspaces && routeOptions.url?.startsWith(ON_GOAL)) {
      params.id = (await findGoal(context, params.id, access.workspaces)).id;
    }
  });
}
