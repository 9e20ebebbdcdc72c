import type { Translate } from '../../base/i18n/useT.ts';
import { formatReason, formatTurn } from '../coach/index.ts';
import type { AdviceResponse } from './advice-types.ts';

/** Formats the best turn and its first reason. */
export function formatAdvice(t: Translate, { best: { turn, reasons } }: AdviceResponse): string {
  return [`${formatTurn(t, turn)}.`, ...reasons.slice(0, 1).map((reason) => formatReason(t, reason))].join(
    ' ',
  );
}
