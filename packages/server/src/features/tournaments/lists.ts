import type { Page, TournamentSummary, Trophy } from '@evr/protocol';
import type { AliasedExpression, ExpressionBuilder } from 'kysely';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { serializeSummary } from './serialize.ts';
import { findTournament, isOrganisedBy } from './repository.ts';

const MAX_TROPHIES = 60;

const selectEntrantCount = (
  select: ExpressionBuilder<Tables, 'tournaments'>,
): AliasedExpression<number | null, 'entrants'> =>
  select
    .selectFrom('tournament_entrants as field')
    .select(({ fn }) => fn.count<number>('field.joined_version').as('count'))
    .whereRef('field.tournament_id', '=', 'tournaments.id')
    .$asScalar()
    .as('entrants');

/** Lists public tournaments, or with `userId` those that the user organises or has entered, newest first. */
export async function listTournaments(
  db: Database,
  { status, limit, before }: Page & { status: 'active' | 'finished' },
  userId?: string,
): Promise<TournamentSummary[]> {
  let query = db
    .selectFrom('tournaments')
    .selectAll()
    .select(selectEntrantCount)
    .where(
      'status',
      'in',
      status === 'active' ? ['open', 'running'] : userId ? ['finished', 'cancelled'] : ['finished'],
    )
    .orderBy('seq', 'desc')
    .limit(limit);
  if (userId) {
    const entered = db
      .selectFrom('tournament_entrants')
      .select('tournament_id')
      .where('user_id', '=', userId);
    query = query.where((where) => where.or([isOrganisedBy(userId)(where), where('id', 'in', entered)]));
  } else query = query.where('visibility', '=', 'public');
  if (before) {
    const last = await findTournament(db, before);
    if (!last) throw new ApiError('malformed', 'before: there is no such tournament');
    query = query.where('seq', '<', last.seq);
  }
  const rows = await query.execute();
  const seat = await lookUpUsers(
    db,
    rows.map(({ organiser_id }) => organiser_id),
  );
  return rows.map((row) => serializeSummary(row, seat(row.organiser_id), row.entrants ?? 0));
}

/** Newest first. A private tournament's name and ID are included only if `isOwner`. */
export async function listTrophies(db: Database, userId: string, isOwner: boolean): Promise<Trophy[]> {
  const rows = await db
    .selectFrom('tournaments')
    .select(selectEntrantCount)
    .innerJoin('tournament_entrants', 'tournament_id', 'tournaments.id')
    .select(['id', 'name', 'visibility', 'place', 'finished_at'])
    .where('user_id', '=', userId)
    .where('place', 'is not', null)
    .orderBy('finished_at', 'desc')
    .limit(MAX_TROPHIES)
    .execute();
  return rows.map(({ id, name, visibility, place, entrants, finished_at }) => {
    const isVisible = isOwner || visibility === 'public';
    return {
      place: place ?? 0,
      entrants: entrants ?? 0,
      at: new Date(finished_at ?? 0).toISOString(),
      name: isVisible ? name : null,
      tournament: isVisible ? id : null,
    };
  });
}
