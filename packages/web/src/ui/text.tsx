import { withoutEscapes } from '@pawl/proto/escapes';
import prettyMs from 'pretty-ms';
import { type ReactNode, useEffect } from 'react';
import { cell, useCell } from '../data/cell.ts';

/** Pawl's own messages, which keep their lines and put commands in backticks. */
export function Prose({ text }: { text: string }) {
  const parts = text.split(/`([^`\n]+)`/);
  return <p className="prose">{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>;
}

export function Output({ text }: { text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <pre className="output" tabIndex={0}>
      {withoutEscapes(text).trimEnd() || 'No output.'}
    </pre>
  );
}

export function Failure({ error }: { error: Error | null }) {
  return (
    error && (
      <div role="alert" className="failure">
        <Prose text={error.message} />
      </div>
    )
  );
}

export const Note = ({ children }: { children: ReactNode }) => <p className="note">{children}</p>;

export const Pending = ({ error }: { error: Error | null }) =>
  error ? <Failure error={error} /> : <p className="note loading">Loading…</p>;

const minute = cell(0);
setInterval(() => minute.set(Date.now()), 30_000);
const exact = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export function Ago({ at }: { at: string }) {
  useCell(minute);
  const ms = Date.now() - Date.parse(at);
  return (
    <time dateTime={at} title={exact.format(Date.parse(at))}>
      {ms < 60_000 ? 'just now' : `${prettyMs(ms, { compact: true })} ago`}
    </time>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Pawl`;
  }, [title]);
}
