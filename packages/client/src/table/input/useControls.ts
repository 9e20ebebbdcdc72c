/** Input that has not been submitted yet. It is local state, so a click renders immediately. */
import { legalMoves, isSameMove, SIDES, type Move, type Question, type Side, type View } from '@evr/game';
import { useState } from 'react';
import type { TextKey } from '../../base/i18n/useT.ts';
import { getIllegalMoveReason } from '../help/illegal-moves.ts';
import { isOver } from '../help/odds.ts';
import { getMoveWarning } from '../help/warnings.ts';
import type { Face } from '../text/face.ts';
import type { Playback } from '../playback/queue.ts';
import { useForcedMoves, useQuickPlay } from '../playback/settings.ts';
import type { TableProps } from '../props.ts';
import {
  submitsOnSelect,
  getPickButtons,
  isOffered,
  createPick,
  toggleSelection,
  type CardPick,
} from './pick.ts';
import { getQuestionKey } from './question.ts';
import {
  findCompletedMove,
  getFollowUps,
  getQueuedPassKey,
  isSafeTarget,
  type ChooseMove,
} from './shortcuts.ts';
import { writeLastTeam } from './team.ts';
import { useAutoMove, type AutoMove } from './useAutoMove.ts';

interface Draft {
  readonly selected: readonly string[];
  /** The most recently clicked card. */
  readonly reading: Face | null;
  /** Message key that explains why the last click had no effect. */
  readonly notice: TextKey | null;
  readonly confirmingPass: boolean;
  readonly trayHidden: boolean;
  readonly sent: Move | null;
}

const PASS = { type: 'pass' } as const;

const EMPTY_DRAFT: Draft = {
  selected: [],
  reading: null,
  notice: null,
  confirmingPass: false,
  trayHidden: false,
  sent: null,
};

/** Input that applies to a later question. Every move replaces it. */
interface Plan {
  /** The answer to the choice that the power just used will ask. */
  readonly followUp?: ChooseMove;
  /** The card just readied, to select again on the next turn. */
  readonly readiedCard?: string;
  /** The value of `getQueuedPassKey` when a pass was queued. */
  readonly passKey?: string;
}

export interface Controls extends Draft {
  /** The side for which this table can submit moves. */
  readonly seat: Side | null;
  /** The question that accepts input. `key` changes whenever it does. */
  readonly asked: Question | null;
  readonly key: string;
  readonly pick: CardPick | null;
  /** The answers that can be sent together with the use of the selected card. */
  readonly followUps: readonly ChooseMove[];
  /** The cards on which one click aims the selected card's power. */
  readonly shortcutTargets: readonly string[];
  readonly autoMove: AutoMove | null;
  readonly canQueuePass: boolean;
  readonly isPassQueued: boolean;
  toggleQueuedPass(): void;
  isMoveAllowed(move: Move): boolean;
  /** Message key that explains why `move` is not allowed in the Clash, or null if it is allowed. */
  getRejectionKey(move: Move): TextKey | null;
  pressCard(face: Face): void;
  attemptMove(move: Move): void;
  sendMove(move: Move, followUp?: ChooseMove): void;
  updateDraft(draft: Partial<Draft>): void;
  cancelInput(): void;
}

function getOpenQuestion(shown: View, latestView: View, seat: Side | null): Question | null {
  return seat && getQuestionKey(shown, seat) === getQuestionKey(latestView, seat)
    ? shown.sides[seat].asked
    : null;
}

export function useControls(props: TableProps, playback: Playback, skip: () => void): Controls {
  const { viewer, view, onMove, allowMove } = props;
  const { shown, epoch } = playback;
  const own = viewer === 'empire' || viewer === 'rebels' ? viewer : null;
  const question = getOpenQuestion(shown, view, own);
  const [seat, asked] = onMove ? [own, question] : [null, null];
  // A partial selection survives a reconnect, but `sent` is reset when `epoch` changes, because no move is pending
  // after a jump.
  const getDraftKey = ({ phase }: View, open: Question | null): string =>
    [viewer, phase, open && getQuestionKey(view, own)].join('/');
  const key = getDraftKey(shown, question);
  const [stored, setStored] = useState({ key, epoch, draft: EMPTY_DRAFT });
  const [plan, setPlan] = useState<Plan>({});
  // A table that restricts the moves, as the tutorial does, has no shortcuts.
  const hasShortcuts = !allowMove;
  const isQuickPlay = useQuickPlay()[0] && hasShortcuts;
  const makesForcedMoves = useForcedMoves()[0] && props.allowsForcedMoves;
  const readied =
    asked?.kind === 'turn' &&
    seat &&
    view.sides[seat].inPlay.find(({ id, exhausted }) => id === plan.readiedCard && !exhausted);
  const initialDraft: Draft = readied
    ? { ...EMPTY_DRAFT, reading: { kind: 'card', id: readied.id } }
    : EMPTY_DRAFT;
  const storedDraft = stored.key === key ? stored.draft : initialDraft;
  const draft = stored.epoch === epoch ? storedDraft : { ...storedDraft, sent: null };
  if (stored.key !== key || stored.epoch !== epoch) setStored({ key, epoch, draft });

  const moves = seat && asked ? legalMoves(view, seat).filter((move) => allowMove?.(move) ?? true) : [];
  const pick = seat && asked && asked.kind !== 'turn' ? createPick(view, seat, moves) : null;
  const isMoveAllowed = (move: Move): boolean =>
    !draft.sent && moves.some((other) => isSameMove(move, other));
  const updateDraft = (part: Partial<Draft>): void =>
    setStored((current) =>
      current.key === key ? { ...current, draft: { ...current.draft, ...part } } : current,
    );

  const isPlaybackBehind = !asked && playback.queue.length > 0;

  const selectedUse = { type: 'use', card: draft.reading?.id ?? '' } as const;
  const followUps =
    seat && hasShortcuts && isMoveAllowed(selectedUse) ? getFollowUps(view, seat, selectedUse.card) : [];
  const findFollowUp = (target?: string): ChooseMove | undefined =>
    followUps.find(({ cards }) => target && cards?.[0] === target);
  // An unsafe target is only selected by the click, and then needs the countdown of quick play.
  const shortcutTargets = followUps
    .flatMap(({ cards = [] }) => cards)
    .filter((id) => seat && id !== selectedUse.card && (isQuickPlay || isSafeTarget(view, seat, id)));

  const passKey = own ? getQueuedPassKey(view, own) : undefined;
  const isPassQueued = plan.passKey !== undefined && plan.passKey === passKey;
  if (plan.passKey && !isPassQueued) setPlan({});
  const canQueuePass = Boolean(
    seat &&
    hasShortcuts &&
    // A queued pass is lost when the page closes, so a slow match has standing orders instead.
    !props.catchUp?.isSlow &&
    view.phase === 'clash' &&
    !view.sides[seat].asked &&
    view.sides[seat].inPlay.length > 0 &&
    !isOver(view, seat),
  );
  const toggleQueuedPass = (): void => setPlan(isPassQueued ? {} : { passKey });

  function findAutoMove(): AutoMove | null {
    // `notice` is set after a failure, which must not be retried in a loop.
    if (draft.sent || draft.notice) return null;
    const [onlyMove] = moves.length === 1 ? moves : [];
    if (plan.followUp && view.phase === 'clash' && isMoveAllowed(plan.followUp))
      return { move: plan.followUp, reason: 'followUp' };
    if (isPassQueued && !draft.reading && isMoveAllowed(PASS)) return { move: PASS, reason: 'queuedPass' };
    if (makesForcedMoves && onlyMove) return { move: onlyMove, reason: 'forced' };
    const completed = pick
      ? findCompletedMove(pick, draft.selected)
      : findFollowUp(draft.selected[0]) && selectedUse;
    return isQuickPlay && completed ? { move: completed, reason: 'confirm' } : null;
  }

  const autoMove = findAutoMove();
  useAutoMove(autoMove, key, () => autoMove && sendMove(autoMove.move));

  function sendMove(move: Move, followUp = findFollowUp(draft.selected[0])): void {
    if (draft.sent) return;
    if (move.type === 'characters' && seat) writeLastTeam(seat, move.cards);
    setPlan({
      followUp,
      readiedCard: isQuickPlay && move.type === 'ready' ? move.card : undefined,
      passKey: move.type === 'pass' ? plan.passKey : undefined,
    });
    updateDraft({ sent: move, notice: null });
    new Promise((resolve) => resolve(onMove?.(move))).catch(() =>
      updateDraft({ sent: null, notice: 'table.rejection.failed' }),
    );
  }

  function getRejectionKey(move: Move): TextKey | null {
    if (!seat || !asked) return 'table.rejection.notYourTurn';
    if (draft.sent || isMoveAllowed(move)) return null;
    return `table.rejection.${getIllegalMoveReason(view, seat, move) ?? 'notNow'}`;
  }

  function attemptMove(move: Move): void {
    // While playback is behind, the click skips to the latest state, so that the player sees the opponent's move
    // before acting.
    if (isPlaybackBehind) return skip();
    const notice = getRejectionKey(move);
    if (notice || !seat) return updateDraft({ notice });
    if (move.type === 'pass' && getMoveWarning(view, seat, move))
      return updateDraft({ confirmingPass: true, reading: null });
    sendMove(move);
  }

  function getUnselectableReason({ id }: Face, { inPlace }: CardPick): TextKey | null {
    const isLegal = seat && isOffered(createPick(view, seat, legalMoves(view, seat)), id);
    if (isLegal && pick && !isOffered(pick, id)) return 'table.rejection.notNow';
    return inPlace ? 'table.rejection.noTarget' : null;
  }

  function pressCard(face: Face): void {
    if (draft.sent) return;
    // A click on the board also skips playback, so the card is stored under the key of the latest view.
    if (isPlaybackBehind && seat)
      return setStored({
        key: getDraftKey(view, view.sides[seat].asked),
        epoch,
        draft: { ...EMPTY_DRAFT, reading: face },
      });
    if (seat && shortcutTargets.includes(face.id)) {
      if (isSafeTarget(view, seat, face.id)) return sendMove(selectedUse, findFollowUp(face.id));
      return updateDraft({ selected: draft.selected.includes(face.id) ? [] : [face.id] });
    }
    if (!pick) return updateDraft({ ...EMPTY_DRAFT, reading: draft.reading?.id === face.id ? null : face });
    const offered = isOffered(pick, face.id) && pick.inPlace !== pick.tray.some(({ id }) => id === face.id);
    if (!offered) return updateDraft({ reading: face, notice: getUnselectableReason(face, pick) });
    const selected = toggleSelection(pick, submitsOnSelect(pick) ? [] : draft.selected, face.id);
    updateDraft({ selected, reading: pick.inPlace ? null : face, notice: null });
    const answer =
      submitsOnSelect(pick) && getPickButtons(pick, selected).find(({ option }) => !option)?.move;
    if (answer) sendMove(answer);
  }

  const cancelInput = (): void =>
    updateDraft({ reading: null, notice: null, confirmingPass: false, ...(!pick && { selected: [] }) });
  const inPlay = SIDES.some((side) => shown.sides[side].inPlay.some(({ id }) => id === draft.reading?.id));
  const reading = pick || inPlay ? draft.reading : null;
  return {
    ...draft,
    reading,
    seat,
    asked,
    key,
    pick,
    followUps,
    shortcutTargets,
    autoMove,
    canQueuePass,
    isPassQueued,
    toggleQueuedPass,
    isMoveAllowed,
    getRejectionKey,
    pressCard,
    attemptMove,
    sendMove,
    updateDraft,
    cancelInput,
  };
}
