import { useEffect, useEffectEvent, useState } from 'react';
import type { LocalMatch } from '../../../features/device-matches/index.ts';
import { useOpenClash } from '../screens/OpenClashSwitch.tsx';
import {
  getInitialScreen,
  getPrivateViewer,
  isPublicDecision,
  getNextScreen,
  getScreenAfterStep,
  type Screen,
} from './handover.ts';

/** Delay before leaving each screen, so that a player sees the result of their move. */
const HANDOVER_MS: Partial<Record<Screen['kind'], number>> = { private: 1000, moved: 1000, shared: 600 };

interface ScreenState {
  readonly screen: Screen;
  /** `match.steps.length` when this state was computed. */
  readonly stepCount: number;
  /** Whether a step was made on this screen. */
  readonly moved?: boolean;
  /** Whether the table has finished animating all steps. */
  readonly settled: boolean;
}

interface ScreenControls {
  readonly screen: Screen;
  showScreen(screen: Screen): void;
  onSettled(): void;
}

/** Tracks the current hotseat screen. The initial screen never shows secrets. */
export function useScreen(match: LocalMatch): ScreenControls {
  const [openClash] = useOpenClash();
  const stepCount = match.steps.length;
  const [stored, setStored] = useState<ScreenState>(() => ({
    screen: getInitialScreen(match, openClash),
    stepCount,
    settled: false,
  }));
  const current: ScreenState =
    stored.stepCount === stepCount
      ? stored
      : {
          screen: getScreenAfterStep(match, stored.screen, openClash),
          stepCount,
          moved: true,
          settled: false,
        };
  if (current !== stored) setStored(current);
  const { screen, moved, settled } = current;
  const showScreen = (next: Screen): void => setStored({ screen: next, stepCount, settled: false });

  const privateViewer = getPrivateViewer(screen);
  // In an open Clash, secrets stay visible for one move and the private decisions that follow it.
  const shouldHideSecrets =
    openClash && moved && privateViewer && isPublicDecision(match.state, privateViewer);
  const next = getNextScreen(match.state, shouldHideSecrets ? null : privateViewer, openClash);
  const awaitsInput = screen.kind === 'cover' || screen.kind === 'gather';
  const due = settled && !awaitsInput && JSON.stringify(next) !== JSON.stringify(screen);
  const delay = HANDOVER_MS[screen.kind] ?? 0;
  const advanceScreen = useEffectEvent(() => showScreen(next));
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => advanceScreen(), delay);
    return () => clearTimeout(timer);
  }, [due, delay]);

  return {
    screen,
    showScreen,
    onSettled: () => setStored((previous) => (previous.settled ? previous : { ...previous, settled: true })),
  };
}
