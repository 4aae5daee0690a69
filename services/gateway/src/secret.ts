import { hash, timingSafeEqual } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { SecretSource } from '@pawl/proto';
import { rememberSecret } from '@pawl/proto/known-secrets';

/** Kubernetes rewrites a mounted Secret in place, so whoever reads one at each use follows its rotation. */
export async function readSecret(source: SecretSource): Promise<string> {
  const value = 'file' in source ? await readFile(source.file, 'utf8') : process.env[source.env];
  if (value?.trim()) return rememberSecret(value.trim());
  throw new Error('file' in source ? `The file ${source.file} is empty.` : `The variable ${source.env} is not set.`);
}

const digest = (secret: string) => hash('sha256', secret, 'buffer');

/** How long it takes says nothing of either. */
export const isSameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(digest(given), digest(expected));
