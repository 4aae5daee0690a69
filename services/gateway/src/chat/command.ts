/** The composer's commands, and words for what the web app does with buttons. */
import { COMMANDS, type Command, parseCommand } from '@pawl/client';

export type ChatCommand =
  | Exclude<Command, { type: 'start' | 'say' }>
  /** Plain text starts a goal too, in a thread that has had none. */
  | { type: 'say'; text: string; start: Start }
  | Start
  | { type: 'accept' | 'land' }
  | { type: 'reject'; reason: string }
  | { type: 'help' };

export type Start = Extract<Command, { type: 'start' }> & { workspace?: string };

export const CHAT_COMMANDS = [
  ...COMMANDS,
  { name: '/accept', takes: '', does: 'Accept what is waiting for review' },
  { name: '/reject', takes: '<why>', does: 'Reject it' },
  { name: '/land', takes: '', does: "Land the rounds that wait on the goal's branch" },
  { name: '/help', takes: '', does: 'List the commands' },
] as const;

const NAMES_WORKSPACE = /^(\/\S+\s+(?:explicit\s+)?)?workspace=(\S+)\s*/i;

export function parseChatCommand(input: string): ChatCommand {
  const text = input.trim();
  const [, word = '', rest = ''] = /^\/(accept|reject|land|help)(?:\s+(.*))?$/is.exec(text) ?? [];
  const type = word.toLowerCase();
  if (!text || type === 'help') return { type: 'help' };
  if (type === 'reject') return rest ? { type, reason: rest } : { type: 'invalid', reason: 'Say why after /reject.' };
  if (type === 'accept' || type === 'land') {
    return rest ? { type: 'invalid', reason: `/${type} takes nothing after it.` } : { type };
  }

  const workspace = NAMES_WORKSPACE.exec(text)?.[2]?.toLowerCase();
  const command = parseCommand(text.replace(NAMES_WORKSPACE, '$1'));
  if (command.type === 'start') return { ...command, workspace };
  if (command.type !== 'say') return command;
  return { type: 'say', text, start: { type: 'start', goal: { objective: command.text }, workspace } };
}
