import { type ToolSpec, toolSpec } from '@pawl/model';
import type { ToolCall } from '@pawl/proto';
import { isObject, parseJson } from '@pawl/proto/json';
import type { Report } from '@pawl/rules';
import { z } from 'zod';

export interface ToolOutcome {
  output: string;
  isError?: boolean;
  /** Committed together with the result. */
  report?: Report;
}

export interface ToolLimits {
  /** How much output the model's context window has room for. */
  maxBytes: number;
}

export interface Tool<Hands> {
  spec: ToolSpec;
  run(input: unknown, hands: Hands, limits: ToolLimits): Promise<ToolOutcome>;
}

/** An error is worded as advice to the model. */
export const toolError = (output: string): ToolOutcome => ({ output, isError: true });

export function defineTool<Input extends z.ZodObject, Hands>(definition: {
  name: string;
  description: string;
  input: Input;
  run(input: z.infer<Input>, hands: Hands, limits: ToolLimits): Promise<ToolOutcome> | ToolOutcome;
}): Tool<Hands> {
  const { name, description, input: schema, run } = definition;
  return {
    spec: toolSpec(name, description, schema),
    async run(input, hands, limits) {
      const parsed = schema.safeParse(input);
      if (parsed.success) return run(parsed.data, hands, limits);
      return toolError(
        `The arguments do not fit ${name}. Correct them and call it again.\n${z.prettifyError(parsed.error)}`,
      );
    },
  };
}

export async function runTool<Hands>(
  tools: Tool<Hands>[],
  call: ToolCall,
  hands: Hands,
  limits: ToolLimits,
): Promise<ToolOutcome> {
  const tool = tools.find(({ spec }) => spec.name === call.name);
  if (!tool) return toolError(`There is no tool "${call.name}". Use ${tools.map(({ spec }) => spec.name).join(', ')}.`);
  const input = readArguments(call.input || '{}');
  if (input === undefined) {
    return toolError(
      'The arguments are not valid JSON, so nothing was run. If they were cut off, send less at a time.',
    );
  }
  return tool.run(input, hands, limits);
}

/** Models write `null` for an optional argument that they mean to leave out. */
function readArguments(text: string): unknown {
  const value = parseJson(text);
  return isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null)) : value;
}

/** The JSON object in a reply that was written as prose or in a code fence. Of several, the last is the answer. */
export function jsonIn(text: string): unknown {
  const answer = text.split('</think>').at(-1) ?? '';
  const fenced = answer.split(/^ *```\w*/m).filter((_, index) => index % 2 === 1);
  const lastParagraph = answer.slice(answer.lastIndexOf('\n{') + 1);
  return [answer, ...fenced.toReversed(), lastParagraph]
    .map((part) => readArguments(part.slice(part.indexOf('{'), part.lastIndexOf('}') + 1)))
    .find(Boolean);
}
