import { findLegalMove, getWaitingSides, SIDES, type Side, type Strategy, type BySide } from '@evr/game';
import type { ReactElement } from 'react';
import { SideMark } from '../../../base/art/SideMark.tsx';
import { getSideName } from '../../../base/cards/names.ts';
import { Segmented } from '../../../base/design/Segmented.tsx';
import { Status } from '../../../base/design/Status.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import {
  getNode,
  type BoardAction,
  type TreeNode,
  type VariationTree,
} from '../../../features/analysis/index.ts';
import { describeResult } from '../../../table/text/verdict.ts';
import { Beliefs } from './Beliefs.tsx';
import { MoveList } from './MoveList.tsx';
import { PickMatrixTable } from './PickMatrixTable.tsx';
import type { EvaluationState } from './useEvaluation.ts';
import './engine.css';

function WinBar({ empire }: { empire: number | undefined }): ReactElement {
  const t = useT();
  return (
    <div className="analysis-win">
      {SIDES.map((side) => (
        <b key={side} data-side={side}>
          <SideMark side={side} />
          <span className="visually-hidden">{getSideName(t, side)}</span>
          {empire === undefined
            ? '…'
            : t('analysis.percent', { value: side === 'empire' ? empire : 1 - empire })}
        </b>
      ))}
      <span className="analysis-win__bar">
        <i style={{ width: `${100 * (empire ?? 0.5)}%` }} />
      </span>
    </div>
  );
}

interface EnginePanelProps {
  tree: VariationTree;
  node: TreeNode;
  side: Side;
  engine: EvaluationState;
  onSide: (side: Side) => void;
  onActions: (...actions: BoardAction[]) => void;
}

/** The engine's figures for the decision of `side` at `node`. */
export function EnginePanel({ tree, node, side, engine, onSide, onActions }: EnginePanelProps): ReactElement {
  const t = useT();
  const { position, comment, children } = node;
  const { state } = position;
  const { result, status, retry } = engine;
  const nextAction = children[0] === undefined ? undefined : getNode(tree, children[0]).edge?.action;
  const isCurrent = result?.position === position && result.side === side;

  /** Tries every picker for every strategy, twice, because one pick can be due only after the other. */
  function pickStrategies(strategies: BySide<Strategy>): void {
    const picks = SIDES.flatMap((owner) =>
      SIDES.map((picker): BoardAction => ({
        type: 'move',
        side: picker,
        move: { type: 'strategy', side: owner, strategy: strategies[owner] },
      })),
    );
    onActions(...picks, ...picks);
  }
  const canPickBoth = state.phase === 'planning' && SIDES.every((each) => !state.sides[each].picked);

  return (
    <div className="analysis-engine" data-status={status}>
      {comment && <p className="analysis-comment analysis-engine__comment">{comment}</p>}
      <div>
        <WinBar
          empire={
            result &&
            (result.side === 'empire'
              ? result.evaluation.winProbability
              : 1 - result.evaluation.winProbability)
          }
        />
        <p className="hint analysis-engine__caption">
          {state.result ? describeResult(t, state.result) : t('analysis.chance', { side })}
          <span className="spinner" role="img" aria-label={t('analysis.engine.working')} />
        </p>
      </div>
      {getWaitingSides(state).length > 1 && (
        <Segmented
          hideLabel
          label={t('analysis.mover')}
          options={SIDES.map((value) => ({ value, label: getSideName(t, value) }))}
          value={side}
          onChange={onSide}
        />
      )}
      {status === 'failed' && (
        <Status kind="error" onRetry={retry}>
          {t('analysis.engine.failed')}
        </Status>
      )}
      {result && (
        <div className="analysis-engine__figures" inert={!isCurrent}>
          {result.evaluation.moves.length > 0 && (
            <MoveList
              state={result.position.state}
              side={result.side}
              moves={result.evaluation.moves}
              nextMove={
                isCurrent && nextAction?.type === 'move'
                  ? findLegalMove(state, side, nextAction.move)
                  : undefined
              }
              onMove={(move) => onActions({ type: 'move', side, move })}
            />
          )}
          {result.evaluation.beliefs && (
            <Beliefs beliefs={result.evaluation.beliefs} state={result.position.state} />
          )}
          {result.evaluation.picks && (
            <PickMatrixTable
              picks={result.evaluation.picks}
              side={result.side}
              onPick={canPickBoth ? pickStrategies : undefined}
            />
          )}
        </div>
      )}
    </div>
  );
}
