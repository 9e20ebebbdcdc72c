import { eventsFor, viewFor, type Side } from '@evr/game';
import { useState } from 'react';
import { useAdvisor, type AdviceResponse } from '../../../features/advisor/index.ts';
import {
  canTakeBack,
  getStepEvents,
  takeBackMove,
  updateMatch,
  type LocalMatch,
} from '../../../features/device-matches/index.ts';

export type Aid = 'hint' | 'takeBack';

export type Hint = AdviceResponse | 'thinking' | 'failed';

export interface Practice {
  /** The hint for the player's current decision. */
  readonly hint: Hint | null;
  /** The aid that awaits confirmation, because it forfeits this match's stars. */
  readonly pendingAid: Aid | null;
  isAvailable(aid: Aid): boolean;
  requestAid(aid: Aid): void;
  confirmAid(): void;
  cancelAid(): void;
}

/** The bot's simultaneous pick does not change the count. */
const countDecisions = ({ steps }: LocalMatch, side: Side): number =>
  steps.filter((step) => step.side === side).length;

/** Provides hints and take-backs. Using either sets `match.practice`. */
export function usePractice(match: LocalMatch, side: Side): Practice {
  const advisor = useAdvisor();
  const [pendingAid, setPendingAid] = useState<Aid | null>(null);
  const [lastHint, setLastHint] = useState<{ decision: number; hint: Hint } | null>(null);
  const decisionIndex = countDecisions(match, side);

  const isAvailable = (aid: Aid): boolean =>
    aid === 'hint' ? match.state.sides[side].asked !== null : canTakeBack(match, side);

  function requestHint(): void {
    setLastHint({ decision: decisionIndex, hint: 'thinking' });
    const history = eventsFor(getStepEvents(match.steps), side);
    advisor.requestAdvice({ side, view: viewFor(match.state, side), history }).then(
      (hint) => {
        // A hint that fails, or arrives after the player has moved, is never shown and does not forfeit the stars.
        updateMatch(match.id, (current) =>
          current.practice || current.state.result || countDecisions(current, side) !== decisionIndex
            ? current
            : { ...current, practice: true },
        );
        setLastHint({ decision: decisionIndex, hint });
      },
      () => setLastHint({ decision: decisionIndex, hint: 'failed' }),
    );
  }

  function applyAid(aid: Aid): void {
    setPendingAid(null);
    if (aid === 'hint') return requestHint();
    advisor.terminateWorker();
    setLastHint(null);
    updateMatch(match.id, (current) => takeBackMove(current, side));
  }

  return {
    hint: lastHint?.decision === decisionIndex ? lastHint.hint : null,
    pendingAid,
    isAvailable,
    requestAid(aid) {
      if (!isAvailable(aid)) return;
      if (match.bot?.style && !match.practice && !match.standIn) setPendingAid(aid);
      else applyAid(aid);
    },
    confirmAid: () => void (pendingAid && applyAid(pendingAid)),
    cancelAid: () => setPendingAid(null),
  };
}
