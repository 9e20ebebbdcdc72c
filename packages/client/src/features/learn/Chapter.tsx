import type { ReactElement, ReactNode } from 'react';

interface ChapterProps {
  title: string;
  /** The chapter's 1-based number among the steps of a round. */
  step?: number;
  lead?: string;
  children?: ReactNode;
}

export function Chapter({ title, step, lead, children }: ChapterProps): ReactElement {
  return (
    <section className="learn__chapter">
      <h2>
        {step !== undefined && <span className="learn__step">{step}</span>} {title}
      </h2>
      {lead && <p className="learn__lead">{lead}</p>}
      {children}
    </section>
  );
}
