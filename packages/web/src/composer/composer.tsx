import './composer.css';
import { type Command, parseCommand } from '@pawl/client';
import { useMutation } from '@tanstack/react-query';
import { ArrowUp } from 'lucide-react';
import { type KeyboardEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { api } from '../data/api.ts';
import { noteGoals } from '../data/live.ts';
import { Failure } from '../ui/text.tsx';
import { useCompletion } from './completion.tsx';

export type GoalCommand = Exclude<Command, { type: 'start' | 'invalid' }>;

interface ComposerProps {
  /** Each place keeps its own unsent draft. */
  place: string;
  placeholder: string;
  /** Where a new goal may start. */
  workspaces: string[];
  /** Left out when no goal is open. Plain text is then an objective. */
  onCommand?: (command: GoalCommand) => Promise<unknown>;
}

const ACTIONS: Partial<Record<Command['type'], string>> = { start: 'Start goal', set: 'Review change' };

export function Composer({ place, placeholder, workspaces, onCommand }: ComposerProps) {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useDraft(place);
  const [chosen, choose] = useState('');
  const workspace = chosen || workspaces[0] || '';
  const field = useRef<HTMLTextAreaElement>(null);
  const command = commandOf(draft, Boolean(onCommand));

  const { mutate, reset, error, isPending } = useMutation({
    async mutationFn() {
      if (command.type === 'invalid') throw new Error(command.reason);
      if (command.type !== 'start') {
        if (!onCommand) throw new Error('That command acts on a goal. Open one first.');
        await onCommand(command);
        return setDraft('');
      }
      const goal = await api.createGoal(
        { ...command.goal, workspace, origin: { channel: 'web' } },
        crypto.getRandomValues(new Uint32Array(4)).join(),
      );
      noteGoals([goal]);
      setDraft('');
      navigate(`/goals/${goal.id}`);
    },
  });

  const completion = useCompletion(draft, Boolean(onCommand), (text) => {
    setDraft(text);
    field.current?.focus();
  });
  const canSend = draft.trim() !== '' && !isPending;

  function onKeyDown(event: KeyboardEvent) {
    // While an input method is composing, Enter and the arrows are its own.
    if (event.nativeEvent.isComposing || event.shiftKey) return;
    if (completion.handle(event.key)) return event.preventDefault();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (canSend) mutate();
  }

  return (
    <div className="composer">
      <Failure error={error} />
      {completion.list}
      <div className="composer-box">
        <textarea
          ref={field}
          aria-label="Message or command"
          rows={1}
          placeholder={placeholder}
          value={draft}
          readOnly={isPending}
          onChange={({ target }) => {
            setDraft(target.value);
            reset();
          }}
          onKeyDown={onKeyDown}
          {...completion.fieldProps}
        />
        {workspaces.length > 1 && (
          <select
            aria-label="Workspace of the new goal"
            value={workspace}
            onChange={({ target }) => choose(target.value)}
          >
            {workspaces.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <button type="button" className="button primary" disabled={!canSend} onClick={() => mutate()}>
          <ArrowUp />
          {ACTIONS[command.type] ?? (onCommand ? 'Send' : ACTIONS.start)}
        </button>
      </div>
    </div>
  );
}

function commandOf(draft: string, hasGoal: boolean): Command {
  const command = parseCommand(draft);
  return command.type === 'say' && !hasGoal ? { type: 'start', goal: { objective: command.text } } : command;
}

function useDraft(place: string): [string, (text: string) => void] {
  const key = `draft:${place}`;
  const [draft, setDraft] = useState(() => sessionStorage.getItem(key) ?? '');
  return [
    draft,
    (text) => {
      setDraft(text);
      sessionStorage.setItem(key, text);
    },
  ];
}
