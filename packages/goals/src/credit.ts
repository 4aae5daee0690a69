import { isAbsolute } from 'node:path';
import type { Context } from '@pawl/jobs';
import type { Workspace } from '@pawl/proto';

const EMAIL = /^[^\s<>@]+@[^\s<>@]+$/;

/** A commit's trailer for the person who asked. In a checkout they are its author, and need none. */
export function creditFor({ integrations }: Context, { repository }: Workspace, owner: string): string | undefined {
  if (isAbsolute(repository)) return undefined;
  const email = integrations?.people?.find(({ name }) => name === owner)?.email ?? owner.match(EMAIL)?.[0];
  const name = owner.replace(/[<>]/g, '');
  // A forge finds a co-author's account by the address.
  return email ? `Co-authored-by: ${name} <${email}>` : `Requested-by: ${name}`;
}
