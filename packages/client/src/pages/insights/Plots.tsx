import { SIDES } from '@evr/game';
import type { ReactElement } from 'react';
import { getCardName, getStrategyName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';
import { getBotName } from '../../features/device-matches/index.ts';
import {
  computeProportion,
  countByKey,
  reviewFacts,
  type AnalysedMatch,
} from '../../features/insights/index.ts';
import { useProgress } from '../../features/progress/index.ts';
import { ReviewQueue } from './ReviewQueue.tsx';
import { ProportionPlot } from './ProportionPlot.tsx';
import { TrendPlot } from './TrendPlot.tsx';

const MAX_OPPONENTS = 10;

/** `matches` are ordered oldest first. */
export function Plots({ matches }: { matches: readonly AnalysedMatch[] }): ReactElement {
  const t = useT();
  const reviews = new Map(useProgress(reviewFacts)?.map(({ id, data }) => [id, data]));
  const getOpponentLabel = ({ opponent }: AnalysedMatch): string =>
    typeof opponent === 'string' ? opponent : opponent ? getBotName(t, opponent) : t('insights.otherPlayers');
  const overshoots = matches
    .filter(({ rounds }) => rounds.length > 0)
    .map(({ finishedAt, rounds }) => ({
      at: finishedAt,
      hits: rounds.filter(({ over }) => over).length,
      count: rounds.length,
    }));
  const mistakes = matches.flatMap(({ replayId, finishedAt, side }) => {
    const own = reviews.get(replayId)?.[side];
    return own ? [{ at: finishedAt, hits: own.mistakes, count: own.decisions }] : [];
  });
  const unreviewed = matches.map(({ replayId }) => replayId).filter((id) => !reviews.has(id));

  return (
    <div className="insights">
      <TrendPlot
        title={t('insights.over')}
        lead={t('insights.over.lead', { share: computeProportion(overshoots) })}
        points={overshoots}
      />
      <TrendPlot title={t('insights.mistakes')} lead={t('insights.mistakes.lead')} points={mistakes}>
        <ReviewQueue unreviewed={unreviewed.reverse()} />
      </TrendPlot>
      <ProportionPlot
        title={t('insights.side')}
        lead={t('insights.matchesWon')}
        rows={countByKey(matches.map(({ side, won }) => [t(`side.${side}`), won]))}
      />
      <ProportionPlot
        title={t('insights.strategy')}
        lead={t('insights.roundsWon')}
        rows={countByKey(
          matches.flatMap(({ rounds }) =>
            rounds.map(({ strategy, won }) => [getStrategyName(t, strategy), won] as const),
          ),
        )}
      />
      <ProportionPlot
        title={t('insights.opponent')}
        lead={t('insights.matchesWon')}
        rows={countByKey(matches.map((match) => [getOpponentLabel(match), match.won])).slice(
          0,
          MAX_OPPONENTS,
        )}
      />
      {SIDES.map((side) => {
        const picks = matches
          .filter((match) => match.side === side)
          .flatMap(({ characters, won }) => characters.map((card) => [getCardName(t, card), won] as const));
        return (
          picks.length > 0 && (
            <ProportionPlot
              key={side}
              title={t(`insights.characters.${side}`)}
              lead={t('insights.characters.lead')}
              rows={countByKey(picks)}
            />
          )
        );
      })}
    </div>
  );
}
