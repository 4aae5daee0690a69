/** The settings that a team's services read from JSON variables. */
import { z } from 'zod';
import { Integrations } from './integrations.ts';
import { ModelAccess } from './model.ts';
import { DeclaredSchedule } from './schedule.ts';
import { OidcSettings } from './team.ts';
import { list, Name } from './text.ts';
import { DeclaredWorkspace } from './workspace.ts';

/** `PAWL_PROVIDERS` */
export const Providers = z.record(Name, ModelAccess.pick({ baseUrl: true }));

/** `PAWL_TEAM` */
export const GatewaySettings = z.strictObject({
  workspaces: list(DeclaredWorkspace).optional(),
  schedules: list(DeclaredSchedule).optional(),
  publicUrl: z.url({ protocol: /^https?$/ }).optional(),
  oidc: OidcSettings.omit({ clientSecret: true }).optional(),
  allowHttp: z.boolean().optional(),
  requestsPerMinute: z.int().positive().optional(),
  integrations: Integrations.optional(),
});
