/** How a server meets other platforms: `integrations` in `PAWL_TEAM`, or `$PAWL_HOME/integrations.json` locally. */
import { z } from 'zod';
import { channelSettings } from './chat.ts';
import { forgeSettings } from './forge.ts';
import { People } from './people.ts';
import { webhookSettings } from './webhook.ts';
import { SecretSource } from './workspace.ts';

export const Integrations = z.strictObject({
  people: People.optional(),
  ...channelSettings(SecretSource),
  forges: forgeSettings(SecretSource).optional(),
  webhooks: webhookSettings(SecretSource).optional(),
});
export type Integrations = z.infer<typeof Integrations>;
