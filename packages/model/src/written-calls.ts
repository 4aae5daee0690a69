import type { ReplyPart, ToolCall } from '@pawl/proto';
import { isObject, parseJson } from '@pawl/proto/json';
import type { ToolSpec } from './request.ts';

type Written = { name: unknown; input: unknown };

/** One call, a list of them, or one on each line. */
function fromJson(text: string): Written[] {
  return [parseJson(text) ?? text.trim().split(/\n+/).map(parseJson)].flat().map((value) => {
    const outer = isObject(value) ? value : {};
    const call = isObject(outer.function) ? outer.function : outer;
    return { name: call.name ?? call.tool, input: call.arguments ?? call.parameters ?? call.input ?? call.args };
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

/** Llama writes `<function=NAME>JSON</function>`, and Mistral `NAME[ARGS]JSON`. */
function fromPiece(piece: string, tools: ToolSpec[]): Written[] {
  const text = piece.trim();
  const [, name, body = ''] =
    /^<function=([\w-]+)>(.*)<\/function>$/s.exec(text) ?? /^([\w-]+)\[ARGS\](.*)/s.exec(text) ?? [];
  if (!name) return fromJson(text);
  return [body.includes('<parameter=') ? fromXml(name, body, tools) : { name, input: parseJson(body) }];
}

/** The ways in which calls are set off from the words before them. The first that fits all of a reply's end counts. */
const FRAMES = [
  { open: /<(?:tool_call|function_call|tools)>/, close: /<\/(tool_call|function_call|tools)>$/ },
  { open: /\[TOOL_CALLS\]|<\|python_tag\|>/, close: /$/ },
  { open: /^(?=<function=)/m, close: /<\/tool_call>$/ },
  { open: /^```(?:json|tool_call)?(?=\s{0,9}[[{])/m, close: /```$/ },
  { open: /^(?=\{\s{0,9}"(?:name|tool|type|function)")/m, close: /$/ },
];

function* readings(text: string, tools: ToolSpec[]): Iterable<{ preamble: string; written: Written[] }> {
  const [, thought = '', answer = ''] = /^(\s*<think>.*?<\/think>)?(.*)$/s.exec(text) ?? [];
  yield { preamble: thought, written: fromJson(answer) };
  for (const { open, close } of FRAMES) {
    const [prose, ...pieces] = `\n${answer.trim()}`.split(open);
    yield {
      preamble: thought + prose,
      written: pieces.flatMap((piece) => fromPiece(piece.trim().replace(close, ''), tools)),
    };
  }
}

/** Undefined for a value that is nested too deeply to be written. */
function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

function callOf({ name, input }: Written, tools: ToolSpec[]): ToolCall[] {
  const tool = tools.find((offered) => offered.name === name);
  if (!tool || input === undefined) return [];
  const text = typeof input === 'string' ? input : jsonOf(input);
  return text === undefined ? [] : [{ type: 'tool-call', id: '', name: tool.name, input: text }];
}

/**
 * Small models write a tool call as text. It counts when it ends the reply, is set off from any words before it, and
 * names an offered tool. Anything looser could be a quotation.
 */
export function readWrittenCalls(parts: ReplyPart[], tools: ToolSpec[]): ReplyPart[] {
  if (tools.length === 0 || parts.some((part) => part.type === 'tool-call')) return parts;
  const text = parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
  for (const { preamble, written } of readings(text, tools)) {
    const calls = written.flatMap((each) => callOf(each, tools));
    if (calls.length === 0 || calls.length < written.length) continue;
    const said: ReplyPart[] = preamble.trim() ? [{ type: 'text', text: preamble.trim() }] : [];
    return [...parts.filter((part) => part.type === 'reasoning'), ...said, ...calls];
  }
  return parts;
}
