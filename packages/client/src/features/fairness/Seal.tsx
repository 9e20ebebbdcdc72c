import type { ReactNode } from 'react';

const MARKS = { tick: 'm8.5 12 2.5 2.5 4.5-5', dash: 'M9 11.5h6', cross: 'm9.5 9 5 5m0-5-5 5' };

export function Seal({ mark }: { mark: keyof typeof MARKS }): ReactNode {
  return (
    <svg className="fairness-seal" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.5 4.5 5.5v6c0 4.5 3 8 7.5 10 4.5-2 7.5-5.5 7.5-10v-6z" />
      <path d={MARKS[mark]} />
    </svg>
  );
}
