import type { Decision, Explanation, GradedMove } from '@evr/bots/puzzles';
import type { Side } from '@evr/game';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { queryClient } from '../../../api/index.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { getSourceName } from '../../../base/cards/names.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { describeMove } from '../../../table/text/describe.ts';
import { solver } from '../solver/solver-client.ts';
import { formatExplanation, formatProbability } from './format-solution.ts';

const MAX_ROWS = 5;

interface ChoicesProps {
  decision: Decision;
  player: Side;
}

function ChoiceRow({
  decision,
  player,
  graded,
  isPlayed,
}: ChoicesProps & { graded: GradedMove; isPlayed: boolean }): ReactElement {
  const t = useT();
  const { move, grade, lowerBound, upperBound } = graded;
  const { position } = decision;
  const moveIndex = decision.moves.indexOf(graded);
  const { data: explanation } = useQuery(
    {
      queryKey: ['explanation', position.seed, position.moves, moveIndex],
      queryFn: () => solver.call<Explanation | null>((api) => api.explainMove(decision, moveIndex, player)),
      staleTime: 'static',
    },
    queryClient,
  );
  const reason = explanation && formatExplanation(t, explanation);
  return (
    <li data-grade={grade}>
      <Icon name={grade === 'best' ? 'check' : grade === 'mistake' ? 'close' : 'info'} />
      <span>
        <span className="visually-hidden">{t(`why.grade.${grade}`)} </span>
        {describeMove(t, move)} {isPlayed && <span className="tag">{t('why.played')}</span>}
      </span>
      <strong>{formatProbability(t, graded)}</strong>
      <span className="why-bar">
        <span style={{ width: `${100 * lowerBound}%` }} />
        <span style={{ width: `${100 * (upperBound - lowerBound)}%` }} />
      </span>
      {reason && <span className="hint">{reason}</span>}
    </li>
  );
}

interface ChoiceListProps extends ChoicesProps {
  number: number;
  /** The moves that the player made at this decision, in this pass or before a retry. */
  playedMoves: readonly GradedMove[];
  /** Lists only `playedMoves`, so that the solution stays hidden. */
  hidesAlternatives: boolean;
}

/** Lists one decision's moves: those played first, then the others from best to worst. */
export function Choices({
  decision,
  player,
  number,
  playedMoves,
  hidesAlternatives,
}: ChoiceListProps): ReactElement {
  const t = useT();
  const { moves, chosen, position } = decision;
  const alternatives = moves
    .filter((move) => !playedMoves.includes(move))
    .toSorted((a, b) => b.lowerBound + b.upperBound - a.lowerBound - a.upperBound);
  const rows = hidesAlternatives
    ? playedMoves
    : [...playedMoves, ...alternatives.slice(0, Math.max(1, MAX_ROWS - playedMoves.length))];
  const source = position.state.choice?.source;
  return (
    <section className="why-choices">
      <h3>
        {number}.{' '}
        {source ? getSourceName(t, source) : t(chosen.move.type === 'strategy' ? 'why.strategy' : 'why.turn')}
      </h3>
      <ul>
        {rows.map((graded) => (
          <ChoiceRow
            key={moves.indexOf(graded)}
            {...{ decision, player, graded }}
            isPlayed={playedMoves.includes(graded)}
          />
        ))}
      </ul>
      {!hidesAlternatives && moves.length > rows.length && (
        <p className="hint">{t('why.more', { count: moves.length - rows.length })}</p>
      )}
    </section>
  );
}
