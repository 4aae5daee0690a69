/** Which controls apply to a goal. They follow the goal's rules, which have the last word. */
import { isActive } from '@pawl/client';
import type { Goal } from '@pawl/proto';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../data/api.ts';
import { FINISHED } from '../data/goals.ts';
import { noteGoals } from '../data/live.ts';
import { useHasRole } from '../data/session.ts';

const WANTS_WORDS: Goal['stopReason'][] = ['needs_input', 'impossible', 'stalled'];

function applicable(goal: Goal) {
  const { status, review } = goal;
  const isOpen = !FINISHED.includes(status);
  // Held files wait while other work goes on. Any other review stands in the goal's way.
  const isStopped = (status === 'paused' || status === 'blocked') && (review === null || review === 'files');
  return {
    pause: isActive(goal),
    resume: isStopped,
    answer: isStopped && WANTS_WORDS.includes(goal.stopReason),
    say: isOpen,
    edit: isOpen,
    cancel: isOpen,
    accept: review !== null,
    reject: review !== null,
    recheck: goal.rounds > 0 && review !== 'plan',
    land: goal.undelivered !== null,
    restore: goal.head !== goal.start.commit,
  };
}

type Control = keyof ReturnType<typeof applicable>;
type Request = 'pause' | 'resume' | 'accept' | 'recheck' | 'land';

export type Dialog =
  { kind: 'cancel' | 'reject' } | { kind: 'edit'; objective?: string } | { kind: 'restore'; round: number };

export type Controls = ReturnType<typeof useControls>;

export function useControls(goal: Goal) {
  const isOperator = useHasRole('operator');
  const applies = applicable(goal);
  const [dialog, open] = useState<Dialog | null>(null);
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: (request: Request) => noted(api[request](goal.id)),
  });
  return {
    can: (control: Control) => isOperator && applies[control],
    request: (request: Request) => mutate(request),
    underWay: isPending ? variables : undefined,
    error,
    dialog,
    open,
  };
}

/** Shows the server's answer at once, without waiting for the stream to say the same. */
export const noted = async (answer: Promise<Goal>): Promise<void> => noteGoals([await answer]);
