import type { DeclaredWorkspace, OidcSettings } from '@pawl/proto';
import type { DeclaredSchedule } from '@pawl/proto/schedule';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface GatewayOptions {
  /** 0 picks a free one. */
  port: number;
  /** An admin's token that is not in the database. On a team server it is the first, which makes the others. */
  token: string;
  /** Whose token it is. */
  user: string;
  /** Serves a team, on every address and under any host name. `Context.team` must be set too. */
  team?: TeamOptions;
}

export interface TeamOptions {
  /** Kept in step with the database, as are the secrets that they name. */
  workspaces?: DeclaredWorkspace[];
  schedules?: DeclaredSchedule[];
  /** The address at which people reach the gateway. OpenID Connect needs it. */
  publicUrl?: string;
  oidc?: OidcSettings;
  /** For tests: a git remote or an OpenID provider may use plain http. */
  allowHttp?: boolean;
  /** For each person, in each replica. */
  requestsPerMinute?: number;
}
