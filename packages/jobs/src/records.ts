/** What one service stores about a goal for another to read. */
import { type Attachment, HiddenCheck, Verification } from '@pawl/proto';
import { z } from 'zod';
import type { Context } from './context.ts';

const HIDDEN_CHECKS = 'hidden-checks';

const encode = (value: unknown) => Buffer.from(JSON.stringify(value));

async function load<Shape extends z.ZodType>({ store }: Context, goalId: string, name: string, shape: Shape) {
  const stored = await store.blobs.get(goalId, name);
  return stored && shape.parse(JSON.parse(stored.toString()));
}

export const saveVerification = ({ store }: Context, goalId: string, verification: Verification): Promise<void> =>
  store.blobs.put(goalId, `verification/${verification.commit}`, encode(verification));

export const loadVerification = (context: Context, goalId: string, commit: string): Promise<Verification | undefined> =>
  load(context, goalId, `verification/${commit}`, Verification);

export const hiddenCheckBlobs = (checks: HiddenCheck[] = []): Record<string, Buffer> =>
  checks.length > 0 ? { [HIDDEN_CHECKS]: encode(checks) } : {};

export const loadHiddenChecks = async (context: Context, goalId: string): Promise<HiddenCheck[]> =>
  (await load(context, goalId, HIDDEN_CHECKS, z.array(HiddenCheck))) ?? [];

export const attachmentBlobs = (attachments: Attachment[] = []): Record<string, Buffer> =>
  Object.fromEntries(attachments.map(({ name, base64 }) => [`attachment/${name}`, Buffer.from(base64, 'base64')]));

export const loadAttachment = ({ store }: Context, goalId: string, name: string): Promise<Buffer | undefined> =>
  store.blobs.get(goalId, `attachment/${name}`);
