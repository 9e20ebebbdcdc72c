import { useEffect, useState } from 'react';
import { subscribeToResume } from '../../base/browser/resume.ts';
import { toDay, getMsUntilTomorrow, type Day } from './days.ts';

/** Returns the current day, and updates at midnight and when the page resumes. */
export function useToday(): Day {
  const [today, setToday] = useState(() => toDay(new Date()));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function updateToday(): void {
      setToday(toDay(new Date()));
      clearTimeout(timer);
      timer = setTimeout(updateToday, getMsUntilTomorrow(new Date()));
    }
    updateToday();
    const unsubscribe = subscribeToResume(updateToday);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);
  return today;
}
