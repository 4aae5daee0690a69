/** How a server meets other platforms: `integrations` in `PAWL_TEAM`, or `$PAWL_HOME/integrations.json` locally. */
import { z } from 'zod';
import { channelSettings } from './chat.ts';
import { People } from './people.ts';
import { SecretSource } from './workspace.ts';

export const Integrations = z.strictObject({
  people: People.optional(),
  ...channelSettings(SecretSource),
});
export type Integrations = z.infer<typeof Integrations>;
