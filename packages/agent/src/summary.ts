import type { Message, ModelRequest } from '@pawl/model';
import { clip } from '@pawl/proto';

const SYSTEM = `Below is a record of your work on a task. It no longer fits your context and will be replaced by your notes.
Write those notes, in under 400 words: what you learned, which files you changed and how, what failed and why, and what you were about to do next.`;

const ENTRY_CHARS = 2000;
/** The inverse of the estimate that sizes requests. */
const CHARS_PER_TOKEN = 3;

/** Asks for a summary with the conversation as plain text, which needs no tools and can be cut to fit. */
export function summaryRequest(
  messages: Message[],
  tokens: number,
): Pick<ModelRequest, 'system' | 'messages' | 'tools'> {
  const record = messages.flatMap(linesOf).map((entry) => clip(entry, ENTRY_CHARS));
  const text = clip(record.join('\n\n'), tokens * CHARS_PER_TOKEN - SYSTEM.length);
  return { system: SYSTEM, messages: [{ role: 'user', text }], tools: [] };
}

function linesOf(message: Message): string[] {
  if (message.role === 'user') return [`Told: ${message.text}`];
  if (message.role === 'tool') return [`Result: ${message.result.output}`];
  return message.parts.map((part) =>
    part.type === 'tool-call' ? `Called ${part.name}: ${part.input}` : `You: ${part.text}`,
  );
}
