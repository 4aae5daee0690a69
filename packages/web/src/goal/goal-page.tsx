import './goal.css';
import type { Goal } from '@pawl/proto';
import { ChevronRight } from 'lucide-react';
import { lazy, Suspense, useEffect } from 'react';
import { Link } from 'wouter';
import { Composer, type GoalCommand } from '../composer/composer.tsx';
import { api } from '../data/api.ts';
import { useGoal } from '../data/goals.ts';
import { useHasRole } from '../data/session.ts';
import { markSeen } from '../shell/attention.ts';
import { useRounds } from '../timeline/rounds.ts';
import { Timeline } from '../timeline/timeline.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { Badge, lookOf } from '../ui/status.tsx';
import { Ago, Pending, useTitle } from '../ui/text.tsx';
import { Actions } from './actions.tsx';
import { TestsChart } from './chart.tsx';
import { type Controls, noted, useControls } from './controls.ts';
import { Criteria } from './criteria.tsx';
import { Details, UsageMeters } from './facts.tsx';
import { PlanSection } from './plan.tsx';
import { reveal } from './section.tsx';
import { Standing } from './standing.tsx';

const Dialogs = lazy(() => import('./dialogs.tsx'));

export function GoalPage({ id }: { id: string }) {
  const { goal, error } = useGoal(id);
  if (goal) return <GoalView goal={goal} />;
  return (
    <div className="page">
      <Pending error={error} />
    </div>
  );
}

function GoalView({ goal }: { goal: Goal }) {
  useTitle(goal.title);
  const isOperator = useHasRole('operator');
  const controls = useControls(goal);
  const history = useRounds(goal);
  useEffect(() => {
    if (goal.status === 'completed') markSeen(goal.updatedAt);
  }, [goal.status, goal.updatedAt]);

  return (
    <>
      <div className="bar">
        <nav className="crumbs" aria-label="Breadcrumb">
          <Link className="clip" href={`/workspaces/${goal.workspace}`}>
            {goal.workspace}
          </Link>
          <ChevronRight />
          <span className="mono muted">{goal.id}</span>
        </nav>
        <Actions controls={controls} />
      </div>
      <div className="fill">
        <div className="goal">
          <div className="goal-main">
            <div className="goal-head">
              <h1>{goal.title}</h1>
              <p className="byline muted">
                <output aria-label="Status">
                  <Badge look={lookOf(goal)} />
                </output>
                {goal.kind === 'fix' && <span className="tag">Fix</span>}
                <span>
                  Started <Ago at={goal.createdAt} /> by {goal.owner}
                </span>
              </p>
              {goal.objective !== goal.title && (
                // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
                <section className="objective" aria-label="Objective" tabIndex={0}>
                  <Markdown text={goal.objective} />
                </section>
              )}
            </div>
            <Standing goal={goal} round={history.rounds?.at(-1)} controls={controls} />
            <Criteria goal={goal} />
            <Timeline goal={goal} history={history} controls={controls} />
          </div>
          <aside className="goal-side" aria-label="About the goal">
            <TestsChart goal={goal} rounds={history.rounds ?? []} />
            <UsageMeters goal={goal} />
            <PlanSection plan={goal.plan} />
            <Details goal={goal} />
          </aside>
        </div>
      </div>
      {isOperator && (
        <Composer
          place={goal.id}
          placeholder={placeholderOf(controls)}
          workspaces={[goal.workspace]}
          onCommand={(command) => carryOut(command, goal, controls)}
        />
      )}
      <Suspense>
        {controls.dialog && <Dialogs goal={goal} dialog={controls.dialog} onClose={() => controls.open(null)} />}
      </Suspense>
    </>
  );
}

function placeholderOf({ can }: Controls): string {
  if (can('answer')) return 'Answer, and the goal goes on';
  return can('say') ? 'Steer this goal, or type /' : 'Type /goal to start another';
}

async function carryOut(command: GoalCommand, { id }: Goal, { open }: Controls): Promise<void> {
  switch (command.type) {
    case 'say':
      return noted(api.say(id, { text: command.text }));
    case 'pause':
    case 'resume':
      return noted(api[command.type](id));
    case 'complete':
      return noted(api.recheck(id));
    case 'set':
      return open({ kind: 'edit', objective: command.objective });
    case 'drop':
      return open({ kind: 'cancel' });
    case 'show':
      return reveal('standing');
    case 'plan':
      return reveal('plan');
    case 'budget':
      if (Object.keys(command.budget).length > 0) await noted(api.edit(id, { budget: command.budget }));
      return reveal('usage');
  }
}
