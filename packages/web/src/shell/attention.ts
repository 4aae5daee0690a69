/** What has happened that a person has not yet dealt with, in any workspace. */
import { useEffect } from 'react';
import { store, useStored } from '../data/cell.ts';
import { FINISHED, NEEDS_A_PERSON, useGoals } from '../data/goals.ts';
import attentionIcon from '../icons/attention.svg';
import completedIcon from '../icons/completed.svg';
import plainIcon from '../icons/plain.svg';

const SEEN = 'seen-until';

/** Completions up to this time, by the server's clock, are no longer news. */
export function markSeen(time: string): void {
  if (time > (localStorage.getItem(SEEN) ?? '')) store(SEEN, time);
}

export function useAttention() {
  const waiting = useGoals({ status: NEEDS_A_PERSON });
  const finished = useGoals({ status: FINISHED }).goals ?? [];
  const seenUntil = useStored(SEEN);
  const lastCompletion = finished.reduce(
    (last, { status, updatedAt }) => (status === 'completed' && updatedAt > last ? updatedAt : last),
    '',
  );

  const count = waiting.goals?.length ?? 0;
  const hasNews = lastCompletion > seenUntil;
  const icon = count > 0 ? attentionIcon : hasNews ? completedIcon : plainIcon;
  useEffect(() => document.querySelector('link[rel=icon]')?.setAttribute('href', icon), [icon]);

  return {
    waiting: count > 0 ? `${count}${waiting.hasMore ? '+' : ''}` : undefined,
    hasNews,
    dismiss: () => markSeen(lastCompletion),
  };
}
