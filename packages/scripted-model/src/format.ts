import type { ScriptedRequest, Usage } from './script.ts';

/** A scripted reply with its ids and defaults filled in. */
export interface Turn {
  id: string;
  model: string;
  text: string;
  reasoning: string;
  calls: { id: string; name: string; input: string }[];
  truncated: boolean;
  usage: Usage | null;
}

export type Conversation = Pick<ScriptedRequest, 'model' | 'system' | 'messages' | 'tools'>;

interface Exchange {
  conversation: Conversation;
  /** The server-sent events that carry a reply. */
  stream(turn: Turn): string[];
}

export interface WireFormat {
  /** Throws on a request that the real service would refuse. */
  read(body: unknown): Exchange;
  error(status: number, message: string): object;
}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export const namedEvent = (event: { type: string }): string =>
  `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

/** Content arrives in two pieces, so that a client which does not join deltas is found out. */
export function pieces(content: string): string[] {
  const middle = Math.ceil(content.length / 2);
  return [content.slice(0, middle), content.slice(middle)].filter(Boolean);
}

/** Stands in for a provider's opaque proof that it wrote a piece of reasoning. */
export const seal = (reasoning: string): string => Buffer.from(`sealed:${reasoning}`).toString('base64');

export const textOf = (content: string | { text: string }[] | null | undefined): string =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text).join('\n');

/** Every format requires that each tool call has an id of its own, and one result before the conversation goes on. */
export function trackCalls() {
  const seen = new Set<string>();
  const open = new Set<string>();
  return {
    call(id: string): void {
      demand(!seen.has(id), `Tool call ids must be unique: ${id}`);
      seen.add(id);
      open.add(id);
    },
    result: (id: string): void => demand(open.delete(id), `No tool call found for the result with id ${id}`),
    demandResults: (): void => demand(open.size === 0, `No tool result found for tool call ${[...open].join(', ')}`),
  };
}
