/** A round's conversation with its models, as the steps that a reader sees. */
import type { EventType, GoalEvent, ModelRole, ToolResult } from '@pawl/proto';

export const CONVERSATION: EventType[] = [
  'model.prompted',
  'model.replied',
  'model.failed',
  'context.trimmed',
  'context.summarised',
  'tool.finished',
];

export type Step = { key: string; role: ModelRole } & (
  | { kind: 'said' | 'prompt' | 'reasoning' | 'failure' | 'summary'; text: string }
  | { kind: 'tool'; name: string; input: string; result?: ToolResult }
);

/** A tool's result joins its call, unless the call is on an earlier page. */
export function stepsOf(events: GoalEvent[]): Step[] {
  const steps: Step[] = [];
  const calls = new Map<string, { result?: ToolResult }>();
  for (const event of events) {
    const key = `${event.seq}`;
    switch (event.type) {
      case 'model.prompted':
        steps.push({ key, kind: 'prompt', ...event.data });
        break;
      case 'model.failed':
        steps.push({ key, kind: 'failure', role: event.data.role, text: event.data.message });
        break;
      case 'context.trimmed':
        steps.push({ key, kind: 'summary', role: event.data.role, text: 'Old tool output was dropped.' });
        break;
      case 'context.summarised':
      case 'model.replied':
        for (const [index, part] of event.data.parts.entries()) {
          const place = { key: `${key}.${index}`, role: event.data.role };
          if (part.type === 'tool-call') {
            const call: Step = { ...place, kind: 'tool', name: part.name, input: part.input };
            calls.set(part.id, call);
            steps.push(call);
          } else if (part.text.trim()) {
            const kind = event.type === 'context.summarised' ? 'summary' : part.type === 'text' ? 'said' : 'reasoning';
            steps.push({ ...place, kind, text: part.text });
          }
        }
        break;
      case 'tool.finished': {
        const { role, ...result } = event.data;
        const call = calls.get(result.callId);
        if (call) call.result = result;
        else steps.push({ key, role, kind: 'tool', name: result.name, input: '', result });
      }
    }
  }
  return steps;
}

/** A tool's arguments, with strings as they read and not as JSON escapes them. */
export function argumentsOf(input: string): [name: string, value: string][] {
  try {
    const entries = Object.entries({ ...JSON.parse(input) });
    return entries.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value, null, 2)]);
  } catch {
    return input ? [['arguments', input]] : [];
  }
}
