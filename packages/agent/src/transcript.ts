import type { Image, Message } from '@pawl/model';
import type { EventBody, ReplyPart, ToolCall } from '@pawl/proto';
import { estimateTokens } from '@pawl/rules';

export const JOURNAL_TYPES = [
  'model.prompted',
  'model.replied',
  'tool.finished',
  'context.trimmed',
  'context.summarised',
] as const;

export type Entry = EventBody<(typeof JOURNAL_TYPES)[number]>;

const RECENT_MESSAGES = 4;
const WORTH_HIDING_CHARS = 300;
/** Providers scale an image down to about this many, or fewer. */
const IMAGE_TOKENS = 2000;
const HIDDEN = '[Hidden to save space. Run it again if you need it.]';
/** Opens the copy of the plan that follows a summary. */
export const PLAN_NOW = 'Your plan as it stands now:';

export const textOf = (parts: ReplyPart[]): string =>
  parts
    .flatMap((part) => (part.type === 'text' ? [part.text] : []))
    .join('\n')
    .trim();

export const callsOf = (parts: ReplyPart[]): ToolCall[] => parts.filter((part) => part.type === 'tool-call');

const tokensIn = (value: unknown) => estimateTokens(Buffer.byteLength(JSON.stringify(value)));

const isPlan = (message: Message) => message.role === 'user' && message.text.startsWith(PLAN_NOW);

const sizeOf = (message: Message) =>
  message.role === 'user' ? tokensIn(message.text) + IMAGE_TOKENS * (message.images?.length ?? 0) : tokensIn(message);

/**
 * A conversation, folded from its journal. The same entries give the same messages, live or after a crash.
 * It only grows between compactions, so that the provider's cache hits.
 */
export class Transcript {
  messages: Message[] = [];
  /** The size of the next request: what the provider last counted, plus an estimate of the rest. */
  tokens: number;
  readonly #preambleTokens: number;
  #summary: Message | undefined;

  /** `preamble` is whatever each request holds besides the messages. */
  constructor(preamble: unknown) {
    this.#preambleTokens = tokensIn(preamble);
    this.tokens = this.#preambleTokens;
  }

  add({ type, data }: Entry, images: Image[] = []): void {
    switch (type) {
      case 'model.prompted':
        return this.#append({ role: 'user', text: data.text, images });
      case 'model.replied':
        this.tokens = data.charge.inputTokens || this.tokens;
        return this.#append({ role: 'assistant', parts: data.parts });
      case 'tool.finished': {
        const { callId, name, output, isError } = data;
        return this.#append({ role: 'tool', result: { callId, name, output, isError } });
      }
      case 'context.trimmed':
        return this.#replace(
          this.messages.map((message, index) => (this.#canHide(message, index) ? hide(message) : message)),
        );
      case 'context.summarised': {
        // What Pawl and the user said stays word for word. Only the model's own work is summed up.
        const said = this.messages.filter(
          (message) => message.role === 'user' && message !== this.#summary && !isPlan(message),
        );
        this.#summary = { role: 'user', text: `Your notes on your work so far in this round:\n${textOf(data.parts)}` };
        return this.#replace([...said, this.#summary]);
      }
    }
  }

  dropImages(): void {
    this.#replace(
      this.messages.map((message) =>
        message.role === 'user' && message.images?.length ? { ...message, images: [] } : message,
      ),
    );
  }

  /** Whether a tool has printed this text. */
  shows(text: string): boolean {
    return this.messages.some((message) => message.role === 'tool' && message.result.output.includes(text));
  }

  /** Whether a summary has taken the calls that changed the plan, and no copy of the plan has followed. */
  get lacksPlan(): boolean {
    return this.#summary !== undefined && !this.messages.some(isPlan);
  }

  get canTrim(): boolean {
    return this.messages.some((message, index) => this.#canHide(message, index));
  }

  get canSummarise(): boolean {
    return this.messages.some(({ role }) => role === 'assistant');
  }

  /** Calls in the last reply that have no result. */
  get unanswered(): ToolCall[] {
    const at = this.messages.findLastIndex(({ role }) => role === 'assistant');
    const reply = this.messages[at];
    const answered = this.messages.slice(at + 1).filter(({ role }) => role === 'tool').length;
    return reply?.role === 'assistant' ? callsOf(reply.parts).slice(answered) : [];
  }

  /** The model's last words, if it has stopped calling tools. */
  get conclusion(): string | undefined {
    const last = this.messages.at(-1);
    return last?.role === 'assistant' && callsOf(last.parts).length === 0 ? textOf(last.parts) : undefined;
  }

  #canHide(message: Message, index: number): boolean {
    const isOld = index < this.messages.length - RECENT_MESSAGES;
    return isOld && message.role === 'tool' && message.result.output.length > WORTH_HIDING_CHARS;
  }

  #append(message: Message): void {
    this.messages.push(message);
    this.tokens += sizeOf(message);
  }

  #replace(messages: Message[]): void {
    this.messages = messages;
    this.tokens = messages.reduce((sum, message) => sum + sizeOf(message), this.#preambleTokens);
  }
}

const hide = (message: Message): Message =>
  message.role === 'tool' ? { role: 'tool', result: { ...message.result, output: HIDDEN } } : message;
