import type { Season, Tournament, TournamentStanding } from '@evr/protocol';

type Row = Pick<TournamentStanding, 'user'>;

const isGuest = ({ user }: Row): boolean => user.kind === 'guest';

/**
 * Appends a number to duplicate guest names, in the order of `compareRows`. Account names are unchanged because they
 * link to profiles.
 */
function numberRows<T extends Row>(rows: readonly T[], compareRows: (a: T, b: T) => number): T[] {
  const taken = new Set(rows.filter((row) => !isGuest(row)).map(({ user }) => user.name));
  const names = new Map<string, string>();
  for (const { user } of rows.filter(isGuest).sort(compareRows)) {
    let name = user.name;
    for (let number = 2; taken.has(name); number++) name = `${user.name} (${number})`;
    taken.add(name);
    names.set(user.id, name);
  }
  return rows.map((row) => ({
    ...row,
    user: { ...row.user, name: names.get(row.user.id) ?? row.user.name },
  }));
}

/** Numbers namesakes by seed. */
export const numberNamesakes = (tournament: Tournament): Tournament => ({
  ...tournament,
  standings: numberRows(tournament.standings, (a, b) => a.seed - b.seed),
});

/** Numbers namesakes by their first tournament and then by ID, so that a change of rank does not renumber them. */
export const numberSeasonNamesakes = (season: Season): Season => ({
  ...season,
  standings: numberRows(
    season.standings,
    (a, b) =>
      a.results.findIndex(Boolean) - b.results.findIndex(Boolean) || a.user.id.localeCompare(b.user.id),
  ),
});
