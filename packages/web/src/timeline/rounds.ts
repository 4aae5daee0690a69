/** The outline of a goal's timeline. It reads only the few events that mark a round's course. */
import type { EventType, Goal, GoalEvent, Verdict, Verification } from '@pawl/proto';
import { useMemo } from 'react';
import { type Span, useFeed } from '../data/feed.ts';
import { NOTED, type NotedEvent } from './notes.tsx';

const COURSE = [
  'goal.created',
  'baseline.recorded',
  'round.started',
  'round.unchanged',
  'round.committed',
  'round.verified',
  'round.held',
  'round.rolled_back',
  'judge.verdict',
] as const;

const OUTLINE: EventType[] = [...COURSE, ...NOTED];

export interface Round {
  /** 0 is the start: set-up and the baseline. */
  number: number;
  span: Span;
  startedAt: string;
  endedAt?: string;
  outcome?: 'baseline' | 'landed' | 'rolled_back' | 'unchanged';
  /** The commit's subject, or what the actor said if it made none. */
  subject?: string;
  commit?: string;
  verification?: Verification;
  /** Why it was rolled back. */
  reasons: string[];
  held: string[];
  verdict?: Verdict;
  /** What happened to the goal between this round's start and the next's. */
  notes: NotedEvent[];
}

export const nameOf = ({ number }: Round): string => (number === 0 ? 'Start' : `Round ${number}`);

export type History = ReturnType<typeof useRounds>;

export function useRounds(goal: Goal) {
  const { events, ...rest } = useFeed(goal, OUTLINE, { after: 0 });
  return { rounds: useMemo(() => events && roundsOf(events), [events]), ...rest };
}

/** Oldest first. A round whose start is not among the events is left out. */
function roundsOf(events: GoalEvent[]): Round[] {
  const rounds: Round[] = [];
  for (const event of events) {
    const last = rounds.at(-1);
    if (event.type === 'goal.created' || event.type === 'round.started') {
      if (last) last.span.before = event.seq;
      rounds.push({
        number: event.round,
        span: { after: event.seq },
        startedAt: event.at,
        reasons: [],
        held: [],
        notes: [],
      });
    } else if (last) {
      Object.assign(last, changeBy(event, last));
    }
  }
  return rounds;
}

function changeBy(event: GoalEvent, round: Round): Partial<Round> {
  const endedAt = event.at;
  switch (event.type) {
    case 'baseline.recorded':
      return { outcome: 'baseline', verification: event.data, endedAt };
    case 'round.unchanged':
      return { outcome: 'unchanged', subject: event.data.summary, endedAt };
    case 'round.committed':
      // A commit that a person or the judge asked for bears the present round's number, but is not that round's work.
      if (event.data.origin !== 'actor' && event.data.origin !== 'audit') return {};
      return { subject: event.data.message, commit: event.data.commit };
    case 'round.verified':
      return event.data.commit === round.commit || round.outcome === 'unchanged' ? { verification: event.data } : {};
    case 'round.held':
      return { held: event.data.files.map(({ path, reason }) => `${path}: ${reason}`) };
    case 'round.rolled_back':
      return round.outcome
        ? { reasons: event.data.reasons }
        : { outcome: 'rolled_back', reasons: event.data.reasons, endedAt };
    case 'judge.verdict':
      return { verdict: event.data, endedAt };
    case 'round.landed':
      if (!round.outcome && event.data.commit === round.commit) return { outcome: 'landed', endedAt };
  }
  return { notes: [...round.notes, event as NotedEvent] };
}
