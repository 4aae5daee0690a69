import './timeline.css';
import type { Goal } from '@pawl/proto';
import { Fragment } from 'react';
import type { Controls } from '../goal/controls.ts';
import { Section } from '../goal/section.tsx';
import { Failure, Pending } from '../ui/text.tsx';
import { TimelineNote } from './notes.tsx';
import { RoundCard } from './round-card.tsx';
import type { History } from './rounds.ts';

interface TimelineProps {
  goal: Goal;
  history: History;
  controls: Controls;
}

export function Timeline({ goal, history: { rounds, error, loadEarlier }, controls }: TimelineProps) {
  if (!rounds) return <Pending error={error} />;
  return (
    <Section title="Timeline" summary="Newest first">
      <ol className="timeline">
        {rounds.toReversed().map((round) => (
          <Fragment key={round.span.after}>
            {round.notes.toReversed().map((event) => (
              <TimelineNote key={event.seq} event={event} />
            ))}
            <RoundCard goal={goal} round={round} controls={controls} />
          </Fragment>
        ))}
      </ol>
      <Failure error={error} />
      {loadEarlier && (
        <button type="button" className="button" onClick={loadEarlier}>
          Show earlier rounds
        </button>
      )}
    </Section>
  );
}
