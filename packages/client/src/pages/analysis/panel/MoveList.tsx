import type { BoardMove } from '@evr/bots/board';
import { getCard, getPowerId, isSameMove, type GameState, type Move, type Side } from '@evr/game';
import { Fragment, type CSSProperties, type ReactElement } from 'react';
import { Emblem } from '../../../base/art/Emblem.tsx';
import { Icon } from '../../../base/art/Icon.tsx';
import { getCardName } from '../../../base/cards/names.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { describeOption } from '../../../table/text/describe.ts';
import { formatLegalMove } from './format-action.ts';

function MoveSymbol({ move }: { move: Move }): ReactElement {
  if (move.type === 'use' || move.type === 'ready') return <Emblem id={getPowerId(move.card)} />;
  if (move.type === 'strategy') return <Emblem id={move.strategy} />;
  return (
    <Icon
      name={({ play: 'cards', pass: 'flag', characters: 'users', choose: 'target' } as const)[move.type]}
    />
  );
}

/** The best answers to the choices that a move asks. Each card has its owner's colour. */
function FollowUp({ moves }: { moves: readonly Move[] }): ReactElement {
  const t = useT();
  return (
    <small>
      {moves.map(
        (move, index) =>
          move.type === 'choose' && (
            <Fragment key={index}>
              <Icon name="forward" />
              {move.option && <span>{describeOption(t, move.option)}</span>}
              {move.cards?.map((id) => (
                <span key={id} data-side={getCard(id).side}>
                  {getCardName(t, id)}
                </span>
              ))}
            </Fragment>
          ),
      )}
    </small>
  );
}

interface MoveListProps {
  state: GameState;
  side: Side;
  moves: readonly BoardMove[];
  /** The move that continues the current line. */
  nextMove: Move | undefined;
  onMove: (move: Move) => void;
}

export function MoveList({ state, side, moves, nextMove, onMove }: MoveListProps): ReactElement {
  const t = useT();
  return (
    <div className="analysis-moves" data-side={side}>
      <p className="analysis-moves__head" aria-hidden="true">
        <span>{t('analysis.moves.move')}</span>
        <span>{t('analysis.moves.frequency')}</span>
        <span>{t('analysis.moves.value')}</span>
      </p>
      <ol>
        {moves.map(({ move, winProbability: value, frequency, followUp }) => {
          const isNext = nextMove && isSameMove(move, nextMove, state.choice?.ordered);
          return (
            <li key={JSON.stringify(move)}>
              <button
                className="analysis-move"
                style={{ '--frequency': frequency } as CSSProperties}
                aria-current={isNext ? 'step' : undefined}
                onClick={() => onMove(move)}
              >
                <MoveSymbol move={move} />
                <span className="analysis-move__text">
                  {formatLegalMove(t, state, side, move)}
                  {followUp.length > 0 && <FollowUp moves={followUp} />}
                  {isNext && <span className="tag">{t('analysis.moves.inLine')}</span>}
                </span>
                <span className="visually-hidden">{t('analysis.moves.frequency')}</span>
                <span data-zero={frequency === 0 || undefined}>
                  {t('analysis.percent', { value: frequency })}
                </span>
                <span className="visually-hidden">{t('analysis.moves.value')}</span>
                <b>{t('analysis.percent.precise', { value })}</b>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
