import type { Side } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { BalanceToken, InfluenceToken, VictoryPoint } from '../../base/art/Tokens.tsx';
import { getSideName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';
import type { Pile } from '../inspect/PileDialog.tsx';
import type { TablePlayer } from '../props.ts';
import { getSideWords } from '../text/sides.ts';
import { Piles } from './Piles.tsx';
import { RemainingStrategies } from './RemainingStrategies.tsx';
import type { TableHalf } from './half.ts';
import { TruncatedName } from './TruncatedName.tsx';

interface PlayerPanelProps extends TableHalf {
  player: TablePlayer;
  onOpen: (opened: { side: Side; pile: Pile }) => void;
}

export const PlayerPanel = memo(function PlayerPanel({
  view,
  side,
  position,
  player,
  onOpen,
}: PlayerPanelProps): ReactElement {
  const t = useT();
  const { vp, influence } = view.sides[side];
  const target = view.options.targetVp;
  const isViewer = getSideWords(t, side).who === 'you';
  const hint = position === 'top' ? 'their' : 'my';
  const getLabelProps = (label: string): object => ({ role: 'img', 'aria-label': label, title: label });
  return (
    <div
      className="table-player"
      role="group"
      aria-label={getSideName(t, side)}
      data-hint={`${hint}-panel`}
      data-place={position}
      data-side={side}
      data-you={isViewer || undefined}
      data-active={view.waitingFor.includes(side) || undefined}
    >
      <div className="table-player__who" data-anchor={`${side}-reserve`}>
        <SideMark side={side} className="table-player__mark" />
        {player.portrait}
        {player.profile && !isViewer ? (
          <a
            className="table-player__name name-link"
            dir="auto"
            href={player.profile}
            target="_blank"
            title={t('table.profile', { name: player.name })}
          >
            <TruncatedName name={player.name} />
          </a>
        ) : (
          <bdi className="table-player__name" title={player.name}>
            {isViewer ? t('table.side.you') : <TruncatedName name={player.name} />}
          </bdi>
        )}
        {isViewer && <span className="table-player__side">{getSideName(t, side)}</span>}
        {player.bot && <span className="tag">{t('table.bot')}</span>}
        <span className="table-player__extra">{player.extra}</span>
      </div>
      <div className="table-player__score">
        <span
          className="table-points"
          data-hint={`${hint}-points`}
          {...getLabelProps(t('table.points.label', { vp, target }))}
        >
          <VictoryPoint />
          <b key={vp}>{vp}</b>
          <span className="table-points__track">
            {Array.from({ length: target }, (_, index) => (
              <i key={index} data-won={index < vp || undefined} />
            ))}
          </span>
        </span>
        <span
          className="table-influence"
          data-hint={`${hint}-influence`}
          data-anchor={`${side}-influence`}
          {...getLabelProps(t('table.influence.label', { count: influence }))}
        >
          <InfluenceToken />
          <b key={influence}>{influence}</b>
        </span>
        <span
          className="table-balance"
          data-anchor={`${side}-balance`}
          {...(view.balance === side && getLabelProps(t('table.balance')))}
        >
          {view.balance === side && <BalanceToken side={side} />}
        </span>
        {view.balance === side && (
          <small className="table-balance__label" aria-hidden="true">
            {t('table.balance.short')}
          </small>
        )}
      </div>
      <Piles view={view} side={side} hint={hint} onOpen={onOpen} />
      <RemainingStrategies view={view} side={side} />
    </div>
  );
});
