import { useEffect, useEffectEvent } from 'react';
import type { Cursor } from './useCursor.ts';

/** Whether the focused element `target` has a native action for `key`. */
function isKeyHandledByTarget(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog, select, textarea, input:not([type=range], [type=radio])')) return true;
  if (key === ' ') return target.closest('button, summary, [type=radio]') !== null;
  if (key === 'ArrowLeft' || key === 'ArrowRight') return target.matches('[type=radio]');
  // Up and down scroll a panel that has the focus.
  return key.startsWith('Arrow') && target.closest('aside, [type=radio], [role=log]') !== null;
}

export function useReplayKeys(cursor: Cursor, selectNextViewer: () => void): void {
  const handleKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => cursor.stepBy(-1),
      ArrowRight: () => cursor.stepBy(1),
      ArrowUp: () => cursor.stepByRound(-1),
      ArrowDown: () => cursor.stepByRound(1),
      Home: () => cursor.jumpTo(0),
      End: () => cursor.jumpTo(Infinity),
      ' ': cursor.togglePlay,
      v: selectNextViewer,
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (isKeyHandledByTarget(event.target, event.key)) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    document.addEventListener('keydown', handleKeyDown);
    return () => document.removeEventListener('keydown', handleKeyDown);
  }, []);
}
