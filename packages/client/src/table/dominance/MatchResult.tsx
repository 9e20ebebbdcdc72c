import { SIDES, type Result, type View } from '@evr/game';
import { useMemo, type ReactElement } from 'react';
import { Finale } from '../../base/art/Finale.tsx';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { RoundList } from '../inspect/RoundList.tsx';
import type { TableProps } from '../props.ts';
import { getSideWords } from '../text/sides.ts';
import { describeResult } from '../text/verdict.ts';
import { getPickedCharacters, findTurningPoint } from './highlights.ts';
import { TurningPointCard } from './TurningPointCard.tsx';
import './result.css';

export interface MatchResultProps extends Pick<TableProps, 'viewer' | 'players' | 'events' | 'ending'> {
  view: View;
  result: Result;
  onHide: () => void;
}

/** The result screen. A player sees their own victory or defeat, and a spectator sees the winner's victory. */
export function MatchResult(props: MatchResultProps): ReactElement {
  const { view, result, viewer, players, events, ending, onHide } = props;
  const t = useT();
  const { winner } = result;
  const seated = viewer === 'empire' || viewer === 'rebels';
  const featuredSide = winner && (seated ? viewer : winner);
  const fate = featuredSide === winner ? 'victory' : 'defeat';
  const characters = useMemo(
    () => (featuredSide ? getPickedCharacters(view, events, featuredSide) : []),
    [view, events, featuredSide],
  );
  const turningPoint = winner && findTurningPoint(view.rounds, winner);
  const headline = !winner
    ? t('table.phase.over')
    : seated
      ? t(`table.result.${fate}`)
      : t('table.result.winner', getSideWords(t, winner));
  return (
    <div
      className="table-result"
      data-side={featuredSide ?? undefined}
      data-fate={featuredSide ? fate : undefined}
      data-hint="result"
    >
      <div className="table-result__story">
        <div className="table-result__scene">
          {featuredSide && <Finale side={featuredSide} fate={fate} cast={characters} />}
          <h2 tabIndex={-1} data-long={!seated || !winner || undefined}>
            {headline}
          </h2>
        </div>
        <div className="table-result__score">
          {SIDES.map((side) => (
            <p key={side} data-side={side}>
              <b>{view.sides[side].vp}</b> <bdi>{players[side].name}</bdi>
            </p>
          ))}
        </div>
        <p>{describeResult(t, result)}</p>
        {turningPoint && <TurningPointCard point={turningPoint} winner={winner} />}
      </div>
      <div className="table-result__onward">
        <div className="table-result__ending">{ending}</div>
        <button className="button button--quiet" data-hint="peek" onClick={onHide}>
          <Icon name="eye" />
          <span>{t('table.showTable')}</span>
        </button>
        {view.rounds.length > 0 && (
          <div className="table-result__rounds" role="group" aria-label={t('table.rounds')} tabIndex={0}>
            <RoundList rounds={view.rounds} />
          </div>
        )}
      </div>
    </div>
  );
}
