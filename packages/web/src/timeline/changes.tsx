import type { Goal } from '@pawl/proto';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { api } from '../data/api.ts';
import { Pending } from '../ui/text.tsx';
import type { Round } from './rounds.ts';

const DiffView = lazy(() => import('./diff-view.tsx'));

/** Of one round, or with none of the whole goal. */
export function Changes({ goal, round }: { goal: Goal; round?: Round }) {
  const { data, error } = useQuery({
    queryKey: ['diff', goal.id, round?.number, round ? round.commit : goal.head],
    queryFn: async () => new TextDecoder().decode(await api.diff(goal.id, round?.number)),
    meta: { isRecord: true },
  });
  const pending = <Pending error={error} />;
  return <Suspense fallback={pending}>{data === undefined ? pending : <DiffView text={data} />}</Suspense>;
}
