import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Client } from '@pawl/client';
import { Fault } from '@pawl/proto/fault';
import { teamServer } from './connect.ts';
import type { Place } from './team-place.ts';

/** The folder that `-C` names, or else the present one. */
export function checkoutAt(folder = '.'): string {
  const checkout = resolve(folder);
  if (statSync(checkout, { throwIfNoEntry: false })?.isDirectory()) return checkout;
  throw new Fault('invalid', `${checkout} is not a folder.`);
}

/** The workspace that is named, or else the checkout's. */
export async function placeOf(client: Client, checkout: string, workspace?: string): Promise<Place> {
  if (workspace) return { workspace };
  if (teamServer()) return (await import('./team-place.ts')).placeOnTeam(client, checkout);
  return { workspace: (await client.createWorkspace({ repository: checkout })).name };
}
