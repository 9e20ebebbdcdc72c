import type { Tournament } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';
import { createNameLookup, formatDecision } from './format.ts';

type Cell = string | number;

/** Matches cells that a spreadsheet would evaluate as a formula or convert to a number, date or boolean. */
const NEEDS_ESCAPE_PATTERN = /^[\s=+\-@＝＋－＠.(\d$€£#']|^(true|false)$/i;
/** Without it, Excel decodes the file with the system's legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';

function formatCell(cell: Cell, numberFormat: Intl.NumberFormat): string {
  if (typeof cell === 'number') return numberFormat.format(cell);
  // Where the list separator is a semicolon, a spreadsheet starts a new cell after one, quoted or not.
  const text = cell.replace(/;(?=[\s"]*[=+\-@])/g, ";'");
  return `"${NEEDS_ESCAPE_PATTERN.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/** In a `locale` whose decimal separator is a comma, spreadsheets expect semicolons between cells. */
export function formatCsv(locale: string, rows: readonly Cell[][]): string {
  const numberFormat = new Intl.NumberFormat(locale, { useGrouping: false });
  const separator = numberFormat.format(0.5).includes(',') ? ';' : ',';
  const lines = rows.map((row) => `${row.map((cell) => formatCell(cell, numberFormat)).join(separator)}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}

export function createStandingsCsv(t: Translate, tournament: Tournament): string {
  const getName = createNameLookup(t, tournament);
  const columns = ['rank', 'player', 'points', 'buchholz', 'sonnebornBerger', 'status'];
  return formatCsv(t.locale, [
    columns.map((column) => t(`tournament.column.${column}`)),
    ...tournament.standings.map(({ rank, user, points, buchholz, sonnebornBerger, status }) => [
      rank,
      getName(user.id),
      points,
      buchholz,
      sonnebornBerger,
      status === 'active' ? '' : t(`tournament.entrant.${status}`),
    ]),
  ]);
}

export function createPairingsCsv(t: Translate, tournament: Tournament): string {
  const getName = createNameLookup(t, tournament);
  const getOptionalName = (userId: string | null | undefined): string => (userId ? getName(userId) : '');
  const columns = ['round', 'table', 'empire', 'rebels', 'winner', 'outcome', 'correctedFrom'];
  function formatOriginalResult(round: number, table: number): string {
    const first = tournament.corrections.find((each) => each.round === round && each.table === table);
    return first ? formatDecision(t, first.before, getName) : '';
  }
  return formatCsv(t.locale, [
    columns.map((column) => t(`tournament.column.${column}`)),
    ...tournament.pairings.map(({ round, table, players, winner, outcome }) => [
      round,
      table,
      getOptionalName(players[0]),
      getOptionalName(players[1]),
      getOptionalName(winner),
      outcome ? t(`tournament.outcome.${outcome}`) : '',
      formatOriginalResult(round, table),
    ]),
  ]);
}
