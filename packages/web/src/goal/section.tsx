import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Beside the title. */
  summary?: ReactNode;
  children: ReactNode;
}

export const Section = ({ title, summary, children }: SectionProps) => (
  <section id={title.toLowerCase()} className="section" aria-label={title} tabIndex={-1}>
    <div className="section-head">
      <h2>{title}</h2>
      <span className="muted">{summary}</span>
    </div>
    {children}
  </section>
);

export function reveal(id: 'standing' | 'plan' | 'usage'): void {
  document.getElementById(id)?.focus({ focusVisible: true });
}
