import type { ReplyPart, ToolCall } from '@pawl/proto';
import { isObject, parseJson } from './json.ts';
import type { ToolSpec } from './request.ts';

type Written = { name: unknown; input: unknown };

function fromJson(text: string): Written[] {
  return [parseJson(text)].flat().map((value) => {
    const outer = isObject(value) ? value : {};
    const call = isObject(outer.function) ? outer.function : outer;
    return { name: call.name ?? call.tool, input: call.arguments ?? call.parameters ?? call.input };
  });
}

/** Qwen's coder models write `<function=NAME><parameter=KEY>VALUE</parameter></function>`. */
function fromXml(name: string, text: string, tools: ToolSpec[]): Written {
  const properties = tools.find((tool) => tool.name === name)?.parameters.properties;
  const entries = text
    .split('<parameter=')
    .slice(1)
    .map((parameter) => {
      const [, key = '', value = ''] = /^(\w+)>\n?(.*?)\n?<\/parameter>/s.exec(parameter) ?? [];
      const schema = isObject(properties) ? properties[key] : undefined;
      return [key, isObject(schema) && schema.type !== 'string' ? (parseJson(value) ?? value) : value];
    });
  return { name, input: Object.fromEntries(entries) };
}

function fromTag(tag: string, tools: ToolSpec[]): Written[] {
  const text = tag.trim().replace(/<\/tool_call>$/, '');
  const name = /^<function=([\w-]+)>/.exec(text)?.[1];
  return name && text.trimEnd().endsWith('</function>') ? [fromXml(name, text, tools)] : fromJson(text);
}

function split(text: string, tools: ToolSpec[]): { preamble: string; written: Written[] } {
  const [, thought = '', answer = ''] = /^(\s*<think>.*?<\/think>)?(.*)$/s.exec(text) ?? [];
  const whole = answer.trim().replace(/^(\[TOOL_CALLS\]|<\|python_tag\|>)/, '');
  const bare = /^```(?:json|tool_call)?(.*)```$/s.exec(whole)?.[1] ?? whole;
  if (parseJson(bare) !== undefined) return { preamble: thought, written: fromJson(bare) };
  const [prose, ...tags] = answer.split('<tool_call>');
  return { preamble: thought + prose, written: tags.flatMap((tag) => fromTag(tag, tools)) };
}

/**
 * Small models write a tool call as text. It counts when it is the whole reply, or in tags that end the reply, and
 * names an offered tool. Anything looser could be a quotation.
 */
export function readWrittenCalls(parts: ReplyPart[], tools: ToolSpec[]): ReplyPart[] {
  if (tools.length === 0 || parts.some((part) => part.type === 'tool-call')) return parts;
  const text = parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
  const { preamble, written } = split(text, tools);
  const calls = written.flatMap(({ name, input }): ToolCall[] => {
    const tool = tools.find((offered) => offered.name === name);
    if (!tool || input === undefined) return [];
    return [
      { type: 'tool-call', id: '', name: tool.name, input: isObject(input) ? JSON.stringify(input) : String(input) },
    ];
  });
  if (calls.length === 0 || calls.length < written.length) return parts;
  const said: ReplyPart[] = preamble.trim() ? [{ type: 'text', text: preamble.trim() }] : [];
  return [...parts.filter((part) => part.type === 'reasoning'), ...said, ...calls];
}
