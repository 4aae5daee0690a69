import type { Goal } from '@pawl/proto';
import { Brain, CircleAlert, CornerDownRight, FoldVertical, ScrollText } from 'lucide-react';
import { memo, type ReactNode, useCallback, useLayoutEffect, useMemo, useState } from 'react';
import { useFeed } from '../data/feed.ts';
import { sentence } from '../ui/format.ts';
import { Markdown } from '../ui/markdown.tsx';
import { LOOKS, type Look, Mark } from '../ui/status.tsx';
import { Failure, Note, Output, Pending } from '../ui/text.tsx';
import { useVirtualRows } from '../ui/virtual-rows.tsx';
import type { Round } from './rounds.ts';
import { argumentsOf, CONVERSATION, type Step, stepsOf } from './steps.ts';

export function Transcript({ goal, round, isLive }: { goal: Goal; round: Round; isLive: boolean }) {
  const { events, error, loadEarlier } = useFeed(goal, CONVERSATION, round.span);
  const steps = useMemo(() => events && stepsOf(events), [events]);
  if (!steps) return <Pending error={error} />;
  if (events?.some(({ pruned }) => pruned))
    return <Note>This transcript has been pruned. The round's diff, checks and verdict are kept.</Note>;
  if (steps.length === 0) return <Note>No model has spoken in this round.</Note>;
  return (
    <>
      <Failure error={error} />
      {loadEarlier && (
        <button type="button" className="button quiet" onClick={loadEarlier}>
          Show earlier steps
        </button>
      )}
      <Steps steps={steps} isLive={isLive} />
    </>
  );
}

/** A live round follows its newest step, until the reader scrolls up. */
function Steps({ steps, isLive }: { steps: Step[]; isLive: boolean }) {
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  const setOpen = useCallback(
    (key: string, isOpen: boolean) => setOpened((others) => ({ ...others, [key]: isOpen })),
    [],
  );
  const { scroller, virtual, show } = useVirtualRows(steps, 32, isLive);
  useLayoutEffect(() => {
    if (isLive) virtual.scrollToEnd();
  }, [isLive, virtual]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div ref={scroller} className="transcript" tabIndex={0}>
      {show((step, index) => (
        <>
          {step.role !== steps[index - 1]?.role && <h3>{sentence(step.role)}</h3>}
          <StepView
            step={step}
            isUnderWay={isLive && index === steps.length - 1}
            isOpen={opened[step.key] ?? false}
            setOpen={setOpen}
          />
        </>
      ))}
    </div>
  );
}

const ASIDES: Record<Exclude<Step['kind'], 'said' | 'tool'>, Look> = {
  prompt: { label: 'Prompt', icon: ScrollText, tone: 'grey' },
  reasoning: { label: 'Reasoning', icon: Brain, tone: 'grey' },
  summary: { label: 'Compacted', icon: FoldVertical, tone: 'grey' },
  failure: { label: 'Call failed', icon: CircleAlert, tone: 'amber' },
};

/** A call that ends its conversation, such as the verdict, has no result. */
const CALLED: Look = { label: 'No result', icon: CornerDownRight, tone: 'grey' };
const BULKY = ['content', 'oldText', 'newText', 'notes'];

const gistOf = (text: string): string => text.slice(0, 200).replaceAll(/^#+ (.*)/gm, '$1:');

interface StepProps {
  step: Step;
  isUnderWay: boolean;
  isOpen: boolean;
  setOpen: (key: string, isOpen: boolean) => void;
}

const StepView = memo(({ step, isUnderWay, isOpen, setOpen }: StepProps) => {
  const fold = (summary: ReactNode, body: () => ReactNode) => (
    <details
      className="fold step"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(step.key, currentTarget.open)}
    >
      <summary>{summary}</summary>
      {isOpen && <div className="stack">{body()}</div>}
    </details>
  );

  if (step.kind === 'said') return <Markdown text={step.text} />;
  if (step.kind !== 'tool') {
    const look = ASIDES[step.kind];
    return fold(
      <>
        <Mark look={look} />
        <b>{look.label}</b>
        <span className="clip grow muted">{gistOf(step.text)}</span>
      </>,
      () => <Output text={step.text} />,
    );
  }

  const { name, input, result } = step;
  const given = argumentsOf(input);
  const gist = given.filter(([key, value]) => !BULKY.includes(key) && !/^[[{]\n/.test(value));
  const unanswered = isUnderWay ? LOOKS.running : CALLED;
  return fold(
    <>
      <Mark named look={result ? LOOKS[result.isError ? 'failed' : 'done'] : unanswered} />
      <b>{name}</b>
      <span className="mono clip grow muted">{gistOf(gist.map(([, value]) => value).join(' · '))}</span>
    </>,
    () => (
      <>
        {given.length > 0 && <Output text={given.map(([key, value]) => `${key}: ${value}`).join('\n')} />}
        {result && <Output text={result.output} />}
      </>
    ),
  );
});
