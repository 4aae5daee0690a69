/** A ticket carries one sandbox's policy to any replica of the proxy. Only holders of the secret can read or make one. */
import { createSeal } from '@pawl/seal';
import type { Policy } from './policy.ts';

const sealOf = (secret: string) => createSeal(secret, 'pawl proxy ticket');

export function sealTicket(secret: string, policy: Policy, lifetimeSeconds: number): string {
  return sealOf(secret)
    .close({ policy, expires: Date.now() + lifetimeSeconds * 1000 }, '')
    .toString('base64');
}

/** Throws for a ticket that is forged, changed or expired. */
export function openTicket(secret: string, ticket: string): Policy {
  const { policy, expires } = sealOf(secret).open(Buffer.from(ticket, 'base64'), '') as {
    policy: Policy;
    expires: number;
  };
  if (expires < Date.now()) throw new Error('The ticket has expired.');
  return policy;
}
