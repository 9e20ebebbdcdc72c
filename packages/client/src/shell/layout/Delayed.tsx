import { useEffect, useState, type ReactNode } from 'react';

const DELAY_MS = 600;

/** Renders `children` after `DELAY_MS`, so that a placeholder does not flash during a short wait. */
export function Delayed({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return due && children;
}
