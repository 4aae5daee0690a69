import { z } from 'zod';

export const FunctionName = z.string().regex(/^[\w-]{1,64}$/);
export const FunctionSpec = z.object({ name: FunctionName, parameters: z.object({ type: z.literal('object') }) });
const DataUrl = z.string().regex(/^data:image\/(png|jpeg|gif|webp);base64,/);
const Image = z
  .union([
    z.object({ type: z.literal('image_url'), image_url: z.object({ url: DataUrl }) }),
    z.object({ type: z.literal('input_image'), image_url: DataUrl, detail: z.string() }),
  ])
  .transform(() => ({ text: '[image]' }));
export const Content = z.union([z.string(), z.array(z.object({ text: z.string() }).or(Image)).min(1)]);

export const openaiError = (status: number, message: string): object => ({
  error: { message, type: status < 500 ? 'invalid_request_error' : 'server_error', param: null, code: null },
});
