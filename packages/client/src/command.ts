/** What a person types to Pawl, in the web app's composer or in a chat. */
import type { Budget, NewGoal } from '@pawl/proto';
import { messageOf } from '@pawl/proto/fault';
import { parseBudget } from './budget.ts';

const BARE = ['show', 'plan', 'pause', 'resume', 'complete', 'drop'] as const;

export type Command =
  | { type: 'start'; goal: Pick<NewGoal, 'objective' | 'kind' | 'plan'> }
  | { type: 'set'; objective: string }
  /** With no limit in it, it only asks to see the budget. */
  | { type: 'budget'; budget: Partial<Budget> }
  | { type: (typeof BARE)[number] }
  | { type: 'say'; text: string }
  | { type: 'invalid'; reason: string };

/** For completion and help. `onGoal` commands act on a goal that exists. */
export const COMMANDS = [
  { name: '/goal', takes: '<objective>', does: 'Start a goal', onGoal: false },
  { name: '/goal explicit', takes: '<objective>', does: 'Start a goal, and approve its plan first', onGoal: false },
  { name: '/diagnose-fix', takes: '<request>', does: 'Make one bounded fix', onGoal: false },
  { name: '/goal set', takes: '<objective>', does: 'Replace the objective', onGoal: true },
  { name: '/goal show', takes: '', does: 'Show how the goal stands', onGoal: true },
  { name: '/goal plan', takes: '', does: 'Show the plan', onGoal: true },
  { name: '/goal budget', takes: '[rounds=N time=2h cost=5]', does: 'Show or change the budget', onGoal: true },
  { name: '/goal pause', takes: '', does: 'Pause the goal', onGoal: true },
  { name: '/goal resume', takes: '', does: 'Resume the goal', onGoal: true },
  { name: '/goal complete', takes: '', does: 'Run the checks now', onGoal: true },
  { name: '/goal drop', takes: '', does: 'Cancel the goal', onGoal: true },
] as const;

const invalid = (reason: string): Command => ({ type: 'invalid', reason });

function splitWord(text: string): [word: string, rest: string] {
  const [word = ''] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

export function parseCommand(input: string): Command {
  const text = input.trim();
  const [word, rest] = splitWord(text);
  if (word === '/goal') return parseGoalCommand(rest);
  if (word === '/diagnose-fix') return start(rest, word, { kind: 'fix' });
  // A path, such as /etc/hosts, may open a message.
  if (/^\/[a-z-]*$/.test(word)) return invalid(`There is no command ${word}. Try /goal or /diagnose-fix.`);
  return text ? { type: 'say', text } : invalid('Type a message or a command.');
}

/** Objectives begin with verbs too: "drop support for Node 18" must not cancel a goal, nor "set up CI" edit one. */
function parseGoalCommand(text: string): Command {
  const [word, rest] = splitWord(text);
  const [second, more] = splitWord(rest);
  if (word === 'explicit') return start(rest, '/goal explicit', { plan: true });
  if (word === 'set' && second !== 'up') {
    return rest ? { type: 'set', objective: unquoted(rest) } : invalid('Write the new objective after /goal set.');
  }
  if (word === 'budget') return budget(rest);

  const bare = BARE.find((each) => each === word);
  if (!bare || more) return start(text, '/goal');
  return rest
    ? invalid(`/goal ${bare} takes nothing after it. To start a goal with these words, put them in double quotes.`)
    : { type: bare };
}

const unquoted = (text: string): string => /^["“]([^"“”]*)["”]$/.exec(text)?.[1]?.trim() ?? text;

function start(text: string, name: string, options?: Pick<NewGoal, 'kind' | 'plan'>): Command {
  const objective = unquoted(text);
  return objective ? { type: 'start', goal: { objective, ...options } } : invalid(`Say what you want after ${name}.`);
}

function budget(text: string): Command {
  const pairs = (text.match(/\S+/g) ?? []).map((pair): [string, string] => {
    const [name = '', ...value] = pair.split('=');
    return [name, value.join('=')];
  });
  try {
    return { type: 'budget', budget: parseBudget(pairs) };
  } catch (error) {
    return invalid(messageOf(error));
  }
}
