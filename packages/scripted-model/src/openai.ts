import { z } from 'zod';

export const FunctionName = z.string().regex(/^[\w-]{1,64}$/);
export const FunctionSpec = z.object({ name: FunctionName, parameters: z.object({ type: z.literal('object') }) });
export const Content = z.union([z.string(), z.array(z.object({ text: z.string() })).min(1)]);

export const openaiError = (status: number, message: string): object => ({
  error: { message, type: status < 500 ? 'invalid_request_error' : 'server_error', param: null, code: null },
});
