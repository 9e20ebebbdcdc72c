import { SIDES, type BySide, type Side, type View } from '@evr/game';
import type { ReactElement } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { VictoryPoint } from '../../base/art/Tokens.tsx';
import { getStrategyName } from '../../base/cards/names.ts';
import { StrategyCard } from '../../base/cards/StrategyCard.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useWinProbability } from './useWinProbability.ts';
import './scoreboard.css';

interface ScoreboardProps {
  title: string | undefined;
  names: BySide<string>;
  view: View;
}

function Player({ side, name, view }: { side: Side; name: string; view: View }): ReactElement {
  const t = useT();
  const { vp, total, strategy: current } = view.sides[side];
  const strategy = view.phase === 'dominance' ? (current ?? view.rounds.at(-1)?.strategies[side]) : current;
  return (
    <div className="broadcast-player" data-side={side}>
      <div className="broadcast-player__card" aria-hidden="true">
        {strategy && <StrategyCard side={side} strategy={strategy} />}
      </div>
      <div className="broadcast-player__text">
        <strong>
          <SideMark side={side} /> <bdi>{name}</bdi>
        </strong>
        <span className="broadcast-player__strategy">{strategy && getStrategyName(t, strategy)}</span>
        <span>
          <span role="img" aria-label={t('table.points.label', { vp, target: view.options.targetVp })}>
            <VictoryPoint /> {vp}
          </span>
          {view.event && <span>{t('broadcast.total', { total, objective: view.event.objective })}</span>}
        </span>
      </div>
    </div>
  );
}

/** Both players with their strategies face up, and the win probability. */
export function Scoreboard({ title, names, view }: ScoreboardProps): ReactElement {
  const t = useT();
  const probability = useWinProbability(view);
  const empire = Math.round((probability ?? 0.5) * 100) / 100;
  const winner = view.result?.winner;
  const status = winner
    ? t('tournament.decision.win', { name: names[winner] })
    : t(view.result ? 'table.phase.over' : 'broadcast.status', { round: view.round });
  return (
    <section className="broadcast-scoreboard" aria-label={t('broadcast.title')}>
      <div className="broadcast-scoreboard__middle">
        <h1>
          <bdi>{title ?? t('broadcast.title')}</bdi>
        </h1>
        <div
          className="broadcast-bar"
          role="img"
          aria-hidden={probability === null}
          aria-label={t('broadcast.probability', { name: names.empire, probability: empire })}
        >
          <span>{empire.toLocaleString(t.locale, { style: 'percent' })}</span>
          <i data-side="rebels">
            <i data-side="empire" style={{ width: `${empire * 100}%` }} />
          </i>
          <span>{(1 - empire).toLocaleString(t.locale, { style: 'percent' })}</span>
        </div>
        <p role="status">{status}</p>
      </div>
      {SIDES.map((side) => (
        <Player key={side} side={side} name={names[side]} view={view} />
      ))}
    </section>
  );
}
