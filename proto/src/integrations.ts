/** How a server meets other platforms: `integrations` in `PAWL_TEAM`, or `$PAWL_HOME/integrations.json` locally. */
import { z } from 'zod';
import { People } from './people.ts';

export const Integrations = z.strictObject({
  people: People.optional(),
});
export type Integrations = z.infer<typeof Integrations>;
