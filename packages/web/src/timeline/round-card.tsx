import { Tabs } from '@base-ui/react/tabs';
import { isActive } from '@pawl/client';
import type { Goal } from '@pawl/proto';
import { CircleMinus, Flag, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Controls } from '../goal/controls.ts';
import { duration, firstLine } from '../ui/format.ts';
import { LOOKS, type Look, lookOf, Mark, TestCounts } from '../ui/status.tsx';
import { Changes } from './changes.tsx';
import { Checks } from './checks.tsx';
import { nameOf, type Round } from './rounds.ts';
import { Transcript } from './transcript.tsx';
import { VerdictPanel } from './verdict.tsx';

const OUTCOMES: Record<NonNullable<Round['outcome']>, Look> = {
  baseline: { label: 'Baseline', icon: Flag, tone: 'grey' },
  landed: { ...LOOKS.passed, label: 'Landed' },
  rolled_back: { ...LOOKS.failed, label: 'Rolled back' },
  unchanged: { label: 'No change', icon: CircleMinus, tone: 'grey' },
};

interface RoundProps {
  goal: Goal;
  round: Round;
  controls: Controls;
}

export function RoundCard({ goal, round, controls }: RoundProps) {
  const { outcome, subject, verification, reasons, startedAt, endedAt } = round;
  const isLast = round.span.before === undefined;
  const isLive = isLast && isActive(goal);
  // A round that is seen under way stays open until the next starts, or for good once its reader has touched it.
  const [wasLive] = useState(isLive && round.number > 0);
  const [chosen, choose] = useState<boolean>();
  const isOpen = chosen ?? (wasLive && isLast);
  const unfinished = isLast && goal.status !== 'completed' ? lookOf(goal) : { ...OUTCOMES.unchanged, label: 'Ended' };
  const look = outcome ? OUTCOMES[outcome] : unfinished;

  return (
    <li className="card round">
      <details
        className="fold"
        open={isOpen}
        onFocus={() => choose(isOpen)}
        onToggle={({ currentTarget: { open } }) => open !== isOpen && choose(open)}
      >
        <summary>
          <Mark look={look} />
          <b>{nameOf(round)}</b>
          <span className="clip grow subject">{firstLine(subject ?? '')}</span>
          <span className="round-facts">
            {verification?.tests && <TestCounts {...verification.tests} />}
            <span data-tone={look.tone}>{look.label}</span>
            <span>{endedAt && duration((Date.parse(endedAt) - Date.parse(startedAt)) / 1000)}</span>
          </span>
          {reasons[0] && <span className="clip reason">{firstLine(reasons[0])}</span>}
        </summary>
        {isOpen && <RoundTabs goal={goal} round={round} controls={controls} isLive={isLive} />}
      </details>
    </li>
  );
}

function RoundTabs({ goal, round, controls, isLive }: RoundProps & { isLive: boolean }) {
  const [firstTab] = useState(round.number === 0 || round.outcome === 'rolled_back' ? 'Checks' : 'Transcript');
  const panels = {
    Transcript: <Transcript goal={goal} round={round} isLive={isLive} />,
    ...(round.commit && { Diff: <Changes goal={goal} round={round} /> }),
    Checks: <Checks goal={goal} round={round} />,
    ...(round.verdict && { Verdict: <VerdictPanel verdict={round.verdict} /> }),
  };
  return (
    <Tabs.Root defaultValue={firstTab}>
      <div className="tabs">
        <Tabs.List aria-label={nameOf(round)}>
          {Object.keys(panels).map((name) => (
            <Tabs.Tab key={name} value={name}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {round.outcome === 'landed' && controls.can('restore') && (
          <button
            type="button"
            className="button quiet"
            aria-label="Restore"
            onClick={() => controls.open({ kind: 'restore', round: round.number })}
          >
            <Undo2 />
            <span>Restore</span>
          </button>
        )}
      </div>
      {Object.entries(panels).map(([name, panel]) => (
        <Tabs.Panel key={name} value={name} className="panel">
          {panel}
        </Tabs.Panel>
      ))}
    </Tabs.Root>
  );
}
