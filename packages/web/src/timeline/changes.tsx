import type { Goal } from '@pawl/proto';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { api } from '../data/api.ts';
import { Pending } from '../ui/text.tsx';
import type { Round } from './rounds.ts';

const DiffView = lazy(() => import('./diff-view.tsx'));

/** Of one round, of the held files, or else of the whole goal. */
export function Changes({ goal, round, held }: { goal: Goal; round?: Round; held?: boolean }) {
  const { data, error } = useQuery({
    // More files may be held while the head stays where it is.
    queryKey: ['diff', goal.id, round?.number, round ? round.commit : goal.head, held && goal.lastSeq],
    queryFn: async () => new TextDecoder().decode(await api.diff(goal.id, { round: round?.number, held })),
    placeholderData: held ? keepPreviousData : undefined,
    meta: { isRecord: true },
  });
  const pending = <Pending error={error} />;
  return <Suspense fallback={pending}>{data === undefined ? pending : <DiffView text={data} />}</Suspense>;
}
