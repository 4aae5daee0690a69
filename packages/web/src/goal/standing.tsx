/** The first thing on a goal's page: what it is doing, or why it stopped and what to do. */
import { isActive } from '@pawl/client';
import type { Goal, Phase } from '@pawl/proto';
import { useState } from 'react';
import { Changes } from '../timeline/changes.tsx';
import type { Round } from '../timeline/rounds.ts';
import { withoutCommand } from '../ui/format.ts';
import { headlineOf, LOOKS, lookOf, Mark } from '../ui/status.tsx';
import { Failure, Prose } from '../ui/text.tsx';
import type { Controls } from './controls.ts';
import { Checklist } from './plan.tsx';

const STEPS: [Phase, string][] = [
  ['working', 'Work'],
  ['checking', 'Check and land'],
  ['judging', 'Judge'],
];

const DOING: Record<Phase | 'queued', string> = {
  queued: 'Waiting for its turn',
  preparing: 'Setting up, and running the checks as they stand',
  working: 'The actor is working in its sandbox',
  checking: 'The verifier is checking the commit',
  judging: 'The judge is reading the result',
  waiting: 'Waiting to go on',
};

interface StandingProps {
  goal: Goal;
  round: Round | undefined;
  controls: Controls;
}

export function Standing({ goal, round, controls }: StandingProps) {
  const { detail, undelivered, plan } = goal;
  const buttonsSayAll = controls.can('accept') || controls.can('answer') || goal.status === 'paused';
  const showsChecklist = plan.checklist.length > 0 && (isActive(goal) || goal.status === 'paused');
  return (
    <section id="standing" className="standing card" aria-label="Standing" data-edge={lookOf(goal).tone} tabIndex={-1}>
      {isActive(goal) ? <Progress goal={goal} round={round?.number ?? 0} /> : <h2>{headlineOf(goal)}</h2>}
      {detail && <Prose text={buttonsSayAll ? withoutCommand(detail) : detail} />}
      {undelivered && !detail?.includes(undelivered) && <Prose text={undelivered} />}
      {isActive(goal) && goal.review === 'files' && <Prose text={heldIn(round)} />}
      {showsChecklist && <Checklist items={plan.checklist} isLive={isActive(goal)} />}
      <Failure error={controls.error} />
      <NextSteps goal={goal} round={round} controls={controls} />
    </section>
  );
}

const heldIn = (round: Round | undefined): string =>
  ['Some files are held back for your review while other work goes on.', ...(round?.held ?? [])].join('\n');

function Progress({ goal: { phase, allowance }, round }: { goal: Goal; round: number }) {
  const reached = STEPS.findIndex(([step]) => step === phase);
  return (
    <>
      <h2>
        {DOING[phase ?? 'queued']}
        {round > 0 && (
          <span className="muted">
            Round {round} of {allowance.maxRounds}
          </span>
        )}
      </h2>
      {reached >= 0 && (
        <ol className="steps">
          {STEPS.map(([step, name], index) => (
            <li key={step} aria-current={index === reached ? 'step' : undefined}>
              <Mark look={LOOKS[index === reached ? step : index < reached ? 'done' : 'todo']} />
              {name}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function NextSteps({ goal, round, controls: { can, request, open, underWay } }: StandingProps) {
  const [showsChanges, showChanges] = useState(false);
  // A change to a test is reviewed before it lands, so it is in the round's diff and not yet in the goal's.
  const awaited = goal.review === 'tests' ? round : undefined;
  const held = goal.review === 'files' || undefined;
  const hasChanges = awaited || held || (goal.head !== goal.start.commit && !isActive(goal));
  const button = (label: string, act: () => void, primary = false) => (
    <button type="button" className={primary ? 'button primary' : 'button'} disabled={Boolean(underWay)} onClick={act}>
      {label}
    </button>
  );
  return (
    <>
      <div className="next-steps">
        {can('accept') && button('Accept', () => request('accept'), true)}
        {can('reject') && button('Reject', () => open({ kind: 'reject' }))}
        {can('answer') &&
          button('Answer', () => document.querySelector<HTMLElement>('.composer textarea')?.focus(), true)}
        {can('resume') && button('Resume', () => request('resume'), !can('answer'))}
        {can('land') && button('Land', () => request('land'))}
        {hasChanges && (
          <button
            type="button"
            className="button"
            aria-expanded={showsChanges}
            onClick={() => showChanges(!showsChanges)}
          >
            {showsChanges ? 'Hide changes' : 'Show changes'}
          </button>
        )}
      </div>
      {hasChanges && showsChanges && <Changes goal={goal} round={awaited} held={held} />}
    </>
  );
}
