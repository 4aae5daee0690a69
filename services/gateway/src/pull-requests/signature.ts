import { createHmac } from 'node:crypto';
import { isSameSecret } from '../secret.ts';

/** In constant time, whatever the header holds. */
export const says = (header: unknown, expected: string): boolean => isSameSecret(String(header ?? ''), expected);

export const hexSignature = (body: Buffer, secret: string): string =>
  createHmac('sha256', secret).update(body).digest('hex');
