import type { PickMatrix } from '@evr/bots/board';
import { getOpponent, mapSides, type BySide, type Side, type Strategy } from '@evr/game';
import type { CSSProperties, ReactElement } from 'react';
import { Emblem } from '../../../base/art/Emblem.tsx';
import { getSideName, getStrategyLabel, getStrategyName } from '../../../base/cards/names.ts';
import { useT } from '../../../base/i18n/useT.ts';

/** A cell that differs from the game's value by this much has the full colour of the side that it favours. */
const FULL_COLOUR_DIFFERENCE = 0.12;
/** A strategy that is picked less often is outside the equilibrium's support. */
const MIN_SUPPORT_FREQUENCY = 0.005;

interface PickMatrixTableProps {
  picks: PickMatrix;
  /** The side whose strategies are the rows, and whose win probability is shown. */
  side: Side;
  /** If set, a click on a cell makes both picks. */
  onPick?: (strategies: BySide<Strategy>) => void;
}

export function PickMatrixTable({ picks, side, onPick }: PickMatrixTableProps): ReactElement {
  const t = useT();
  const { strategies, frequencies, winProbabilities, value, firstSide, isRepick } = picks;
  const opponent = getOpponent(side);
  const toOwnValue = (empireValue: number): number => (side === 'empire' ? empireValue : 1 - empireValue);
  const isInSupport = (owner: Side, strategy: Strategy): boolean =>
    frequencies[owner][strategy] >= MIN_SUPPORT_FREQUENCY;

  const renderHeader = (owner: Side, strategy: Strategy): ReactElement => (
    <th
      key={strategy}
      scope={owner === side ? 'row' : 'col'}
      data-side={owner}
      data-support={isInSupport(owner, strategy) || undefined}
    >
      <Emblem id={strategy} />
      <span>{getStrategyLabel(t, strategy)}</span>
      <b>{t('analysis.percent', { value: frequencies[owner][strategy] })}</b>
    </th>
  );

  function renderCell(row: Strategy, column: Strategy): ReactElement {
    const pair = mapSides((each) => (each === side ? row : column));
    const empireValue = winProbabilities[pair.empire][pair.rebels];
    const cellValue = toOwnValue(empireValue);
    const text = t('analysis.percent', { value: cellValue });
    const label = t('analysis.matrix.cell', {
      row: getStrategyName(t, row),
      column: getStrategyName(t, column),
      value: cellValue,
    });
    return (
      <td
        key={column}
        data-side={empireValue > value ? 'empire' : 'rebels'}
        data-support={(isInSupport(side, row) && isInSupport(opponent, column)) || undefined}
        style={
          {
            '--strength': Math.min(1, Math.abs(empireValue - value) / FULL_COLOUR_DIFFERENCE),
          } as CSSProperties
        }
      >
        {onPick ? (
          <button aria-label={label} title={label} onClick={() => onPick(pair)}>
            {text}
          </button>
        ) : (
          text
        )}
      </td>
    );
  }

  return (
    <section className="analysis-matrix">
      <h2>{t('analysis.matrix')}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {strategies[opponent].map((column) => renderHeader(opponent, column))}
          </tr>
        </thead>
        <tbody>
          {strategies[side].map((row) => (
            <tr key={row}>
              {renderHeader(side, row)}
              {strategies[opponent].map((column) => renderCell(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('analysis.matrix.value', { value: toOwnValue(value) })}</p>
      <p className="hint">
        {t('analysis.matrix.axes', { rows: getSideName(t, side), columns: getSideName(t, opponent) })}{' '}
        {t('analysis.matrix.text', { side })} {t(`analysis.matrix.${isRepick ? 'repick' : 'equilibrium'}`)}
      </p>
      {firstSide && <p className="hint">{t('analysis.matrix.sequential', { side: firstSide })}</p>}
    </section>
  );
}
