import type { Season } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';
import { getSeatName } from '../../shell/players/seat-name.ts';
import { formatCsv } from './csv.ts';

/** One column for each finished tournament, with all its points, also those that do not count. */
export function createSeasonCsv(t: Translate, { standings, tournaments }: Season): string {
  const dates = tournaments
    .filter(({ status }) => status === 'finished')
    .map(({ at }) => t('season.column.evening', { at: new Date(at) }));
  return formatCsv(t.locale, [
    [t('tournament.column.rank'), t('tournament.column.player'), t('tournament.column.points'), ...dates],
    ...standings.map(({ rank, user, points, results }) => [
      rank,
      getSeatName(t, user),
      points,
      ...results.map((result) => result?.points ?? ''),
    ]),
  ]);
}
