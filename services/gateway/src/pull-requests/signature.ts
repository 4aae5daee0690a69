import { createHmac, hash, timingSafeEqual } from 'node:crypto';

/** In constant time, whatever the header holds. */
export const says = (header: unknown, expected: string): boolean =>
  timingSafeEqual(hash('sha256', String(header ?? ''), 'buffer'), hash('sha256', expected, 'buffer'));

export const hexSignature = (body: Buffer, secret: string): string =>
  createHmac('sha256', secret).update(body).digest('hex');
