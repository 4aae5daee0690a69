import type { LanguageModelV4CallOptions, LanguageModelV4Message, SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { ReplyPart, ToolResult } from '@pawl/proto';
import { isObject, parseJson } from '@pawl/proto/json';
import type { Image, ModelRequest } from './request.ts';
import type { ProviderName } from './settings.ts';

type Content<Role> = Extract<LanguageModelV4Message, { role: Role }>['content'];

const isBlank = (text: string): boolean => !/\S/.test(text);

/** Providers refuse blank content, and half of a surrogate pair, which cutting a long output can leave. */
const sendable = (text: string, ifBlank: string): string => (isBlank(text) ? ifBlank : text.toWellFormed());

/** A model may call a tool by a name that no provider would take back. */
const toolName = (name: string): string => name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed';

function replyPart(part: ReplyPart): Content<'assistant'>[number] {
  const providerOptions = part.providerData as SharedV4ProviderOptions | undefined;
  if (part.type !== 'tool-call') return { type: part.type, text: part.text.toWellFormed(), providerOptions };
  // Broken arguments go back as none. The call's result tells the model what was wrong with them.
  const input = parseJson(part.input);
  return {
    type: 'tool-call',
    toolCallId: part.id,
    toolName: toolName(part.name),
    input: isObject(input) ? input : {},
    providerOptions,
  };
}

function replyContent(parts: ReplyPart[], provider: ProviderName): Content<'assistant'> {
  const says = (part: ReplyPart): boolean => part.type === 'tool-call' || (part.type === 'text' && !isBlank(part.text));
  // Gemini hangs a thought's signature on an empty text.
  const signed = (part: ReplyPart): boolean => provider === 'google' && part.providerData?.google !== undefined;
  const content = parts.filter((part) => part.type === 'reasoning' || says(part) || signed(part)).map(replyPart);
  if (!parts.some(says)) content.push({ type: 'text', text: '(no reply)' });
  return content;
}

const imagePart = ({ mediaType, base64 }: Image): Content<'user'>[number] => ({
  type: 'file',
  mediaType,
  data: { type: 'data', data: base64 },
});

const resultPart = ({ callId, name, output, isError }: ToolResult): Content<'tool'>[number] => ({
  type: 'tool-result',
  toolCallId: callId,
  toolName: toolName(name),
  output: { type: isError ? 'error-text' : 'text', value: sendable(output, '(no output)') },
});

/** A request in the AI SDK's terms, mended so that nothing a model or a tool wrote earlier can make it invalid. */
export function callOptions(request: ModelRequest, provider: ProviderName): LanguageModelV4CallOptions {
  const prompt: LanguageModelV4Message[] = [];
  if (!isBlank(request.system)) prompt.push({ role: 'system', content: request.system.toWellFormed() });
  for (const message of request.messages) {
    const last = prompt.at(-1);
    if (message.role === 'user') {
      const images = message.images?.map(imagePart) ?? [];
      prompt.push({ role: 'user', content: [...images, { type: 'text', text: sendable(message.text, '(empty)') }] });
    } else if (message.role === 'assistant') {
      prompt.push({ role: 'assistant', content: replyContent(message.parts, provider) });
    } else if (last?.role === 'tool') {
      // Gemini wants the results of one reply's calls in one turn.
      last.content.push(resultPart(message.result));
    } else {
      prompt.push({ role: 'tool', content: [resultPart(message.result)] });
    }
  }
  return {
    prompt,
    maxOutputTokens: request.maxOutputTokens,
    tools: request.tools.map(({ name, description, parameters }) => ({
      type: 'function',
      name,
      description,
      inputSchema: parameters,
    })),
  };
}
