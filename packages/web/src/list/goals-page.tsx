import './list.css';
import type { Status } from '@pawl/proto';
import { Settings } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { Composer } from '../composer/composer.tsx';
import { FINISHED, type Filter, NEEDS_A_PERSON, UNDER_WAY, useGoals } from '../data/goals.ts';
import { useHasRole, useWorkspaces } from '../data/session.ts';
import { Note, Pending, useTitle } from '../ui/text.tsx';
import { Filters, useFilters } from './filters.tsx';
import { GoalGroups } from './goal-groups.tsx';
import { Welcome } from './welcome.tsx';

export function GoalsPage({ workspace }: { workspace?: string }) {
  useTitle(workspace ?? 'Goals');
  const [isOperator, isAdmin] = [useHasRole('operator'), useHasRole('admin')];
  const names = useWorkspaces()?.map(({ name }) => name);
  const { status, owner, search } = useFilters();
  const scope = { workspace, owner, search };
  const groups = [
    { name: 'Needs you', ...useGroup(NEEDS_A_PERSON, status, scope) },
    { name: 'In progress', ...useGroup(UNDER_WAY, status, scope) },
    { name: 'Finished', ...useGroup(FINISHED, status, scope) },
  ];
  const targets = names?.filter((name) => name === (workspace ?? name)) ?? [];

  function content() {
    if (groups.some(({ goals }) => !goals)) return <Pending error={groups.find(({ error }) => error)?.error ?? null} />;
    if (groups.some(({ goals }) => goals?.length)) return <GoalGroups groups={groups} showsWorkspace={!workspace} />;
    if (groups.some(({ isFetching }) => isFetching) && (status || owner || search)) return <Pending error={null} />;
    if (status || owner || search) return <Note>No goal matches.</Note>;
    if (workspace && names && targets.length === 0) return <Note>There is no workspace named {workspace}.</Note>;
    return <Welcome hasWorkspace={targets.length > 0} />;
  }

  return (
    <>
      <div className="bar">
        <h1 className="clip">{workspace ?? 'Goals'}</h1>
        {workspace && isAdmin && (
          <Link className="button quiet" href={`/workspaces/${workspace}/settings`}>
            <Settings />
            Settings
          </Link>
        )}
        <Filters owners={groups.flatMap(({ goals = [] }) => goals.map((goal) => goal.owner))} />
      </div>
      <div className="fill">{content()}</div>
      {isOperator && targets.length > 0 && (
        <Composer place={`list/${workspace ?? ''}`} placeholder="Describe a goal, or type /" workspaces={targets} />
      )}
    </>
  );
}

function useGroup(statuses: Status[], only: string | undefined, scope: Omit<Filter, 'status'>) {
  const status = useMemo(() => statuses.filter((each) => each === (only ?? each)), [statuses, only]);
  return useGoals({ ...scope, status });
}
