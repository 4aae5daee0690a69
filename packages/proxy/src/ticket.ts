/** A ticket carries one sandbox's policy to any replica of the proxy. Only holders of the secret can read or make one. */
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Policy } from './policy.ts';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const keyOf = (secret: string) => Buffer.from(hkdfSync('sha256', secret, '', 'pawl proxy ticket', 32));

export function sealTicket(secret: string, policy: Policy, lifetimeSeconds: number): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(secret), nonce);
  const content = JSON.stringify({ policy, expires: Date.now() + lifetimeSeconds * 1000 });
  return Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

/** Throws for a ticket that is forged, changed or expired. */
export function openTicket(secret: string, ticket: string): Policy {
  const bytes = Buffer.from(ticket, 'base64');
  const decipher = createDecipheriv(CIPHER, keyOf(secret), bytes.subarray(0, NONCE_BYTES), {
    authTagLength: TAG_BYTES,
  }).setAuthTag(bytes.subarray(-TAG_BYTES));
  const content = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  const { policy, expires }: { policy: Policy; expires: number } = JSON.parse(content.toString());
  if (expires < Date.now()) throw new Error('The ticket has expired.');
  return policy;
}
