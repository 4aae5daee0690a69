import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Fault } from '@pawl/proto';
import type { Integrations } from '@pawl/proto/integrations';
import { z } from 'zod';
import { json } from './environment.ts';

/** They are in a file because a server that starts in the background has the variables of whichever shell came first. */
export async function readIntegrations(home: string): Promise<Integrations> {
  const path = join(home, 'integrations.json');
  if (!existsSync(path)) return {};
  const { Integrations } = await import('@pawl/proto/integrations');
  const parsed = json(Integrations).safeParse(new TextDecoder().decode(await readFile(path)));
  if (parsed.success) return parsed.data;
  throw new Fault('invalid', `${path} cannot be used:\n${z.prettifyError(parsed.error)}`);
}
