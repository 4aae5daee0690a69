import { z } from 'zod';
import { text } from './text.ts';

export const ModelRole = z.enum(['actor', 'judge']);
export type ModelRole = z.infer<typeof ModelRole>;

/** A model and the way to it. The parts travel together, so that a key only ever goes to its own endpoint. */
export const ModelAccess = z.strictObject({
  model: text(200).describe('provider/model'),
  baseUrl: z.url({ protocol: /^https?$/ }).optional(),
  apiKey: text(4096).optional(),
});
export type ModelAccess = z.infer<typeof ModelAccess>;

export const Models = z.strictObject({
  actor: ModelAccess,
  judge: ModelAccess,
  recovery: ModelAccess.optional().describe('A stronger actor, for the round after two without progress.'),
});
export type Models = z.infer<typeof Models>;

/** What a provider needs to see again with a part, such as the signature of a reasoning block. */
const providerData = z.record(z.string(), z.record(z.string(), z.unknown())).optional();

export const ToolCall = z.object({
  type: z.literal('tool-call'),
  id: z.string(),
  name: z.string(),
  input: z.string().describe('The arguments as the model wrote them, which may not be valid JSON.'),
  providerData,
});
export type ToolCall = z.infer<typeof ToolCall>;

export const ReplyPart = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string(), providerData }),
  z.object({ type: z.literal('reasoning'), text: z.string(), providerData }),
  ToolCall,
]);
export type ReplyPart = z.infer<typeof ReplyPart>;

export const ToolResult = z.object({ callId: z.string(), name: z.string(), output: z.string(), isError: z.boolean() });
export type ToolResult = z.infer<typeof ToolResult>;
