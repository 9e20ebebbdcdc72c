import { MAX_CO_ORGANISERS, type User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import { getAccountByName } from '../../platform/users/usernames.ts';
import { assertReachable } from '../../platform/users/reachability.ts';
import type { Command } from './commands.ts';
import { notifyInboxes } from './inbox.ts';
import { listOrganiserIds } from './repository.ts';
import type { TournamentRow } from './tables.ts';

function assertCreator(row: TournamentRow, user: User): void {
  if (row.organiser_id !== user.id)
    throw new ApiError('forbidden', "Only the tournament's creator can do that.");
}

export const addCoOrganiser: Command<{ username: string }> = async (
  services,
  transaction,
  row,
  { username },
  user,
) => {
  assertCreator(row, user);
  const { id } = await getAccountByName(transaction, username);
  const organiserIds = await listOrganiserIds(transaction, row);
  if (organiserIds.includes(id)) return null;
  await assertReachable(transaction, user.id, id);
  if (organiserIds.length > MAX_CO_ORGANISERS)
    throw new ApiError('full', `A tournament can have ${MAX_CO_ORGANISERS} co-organisers.`);
  await transaction
    .insertInto('tournament_organisers')
    .values({ tournament_id: row.id, organiser_id: id })
    .execute();
  notifyInboxes(services, transaction, [id]);
  return {};
};

export const removeCoOrganiser: Command<string> = async (services, transaction, row, organiser_id, user) => {
  if (organiser_id !== user.id) assertCreator(row, user);
  await transaction
    .deleteFrom('tournament_organisers')
    .where((where) => where.and({ tournament_id: row.id, organiser_id }))
    .execute();
  notifyInboxes(services, transaction, [organiser_id]);
  return {};
};
