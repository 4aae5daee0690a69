import { extname } from 'node:path';
import { type Job, loadAttachment } from '@pawl/jobs';
import type { Image } from '@pawl/model';

/** The formats that every provider with vision takes, and the size that the strictest allows. */
const MEDIA_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
]);
const MAX_BASE64_CHARS = 5 * 2 ** 20;

/** Those of the attachments that a model can be shown. */
export async function loadImages({ context, goal }: Job, names: string[] = []): Promise<Image[]> {
  const images: Image[] = [];
  for (const name of names) {
    const mediaType = MEDIA_TYPES.get(extname(name).toLowerCase());
    const base64 = mediaType && (await loadAttachment(context, goal.id, name))?.toString('base64');
    if (mediaType && base64 && base64.length <= MAX_BASE64_CHARS) images.push({ mediaType, base64 });
  }
  return images;
}
