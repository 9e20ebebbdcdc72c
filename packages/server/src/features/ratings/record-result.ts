/** Updates both players' tallies and ratings in the transaction that stores the result. */
import { mapSides, getOpponent, SIDES, type BySide, type Side } from '@evr/game';
import type { MatchRecord } from '../../match/record.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import type { SettleHook } from '../../match/lifecycle-hooks.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { lockUsers } from '../../platform/users/user-rows.ts';
import { applyInactivity, computeRating } from './glicko.ts';
import { RANKED_FOR_MS } from './leaderboard.ts';
import { toPublicRating } from '../../platform/users/public-rating.ts';
import { countOpponentsAfterMatch, getUnratedReason } from './farming.ts';
import { addToTally } from './tallies.ts';

/** Each match is one rating period, and so is each interval of this length without a match. */
const INACTIVITY_PERIOD_MS = 5 * 24 * 60 * 60_000;

async function updateRatings(
  transaction: Database,
  record: MatchRecord,
  ids: BySide<string>,
  winner: Side | null,
): Promise<MatchRecord> {
  const rows = await transaction
    .selectFrom('accounts')
    .selectAll()
    .where('user_id', 'in', Object.values(ids))
    .execute();
  const [empire, rebels] = SIDES.map((side) => rows.find(({ user_id }) => user_id === ids[side]));
  if (!empire || !rebels) return record;
  const accounts = { empire, rebels };
  const at = Date.now();
  const before = mapSides((side) =>
    applyInactivity(accounts[side], Math.max(0, at - (accounts[side].rated_at ?? at)) / INACTIVITY_PERIOD_MS),
  );
  const after = mapSides((side) =>
    computeRating(before[side], [
      { opponent: before[getOpponent(side)], score: winner === null ? 0.5 : Number(winner === side) },
    ]),
  );
  const opponents = {
    empire: await countOpponentsAfterMatch(transaction, empire, ids.rebels),
    rebels: await countOpponentsAfterMatch(transaction, rebels, ids.empire),
  };
  const shown = mapSides((side) => toPublicRating({ ...after[side], opponents: opponents[side] }));
  const ratings = mapSides((side) => ({
    before: Math.round(before[side].rating),
    after: shown[side].rating,
    provisional: shown[side].provisional,
  }));
  for (const side of SIDES) {
    const number = accounts[side].rated_matches + 1;
    const { before: old_rating, after: new_rating, provisional } = ratings[side];
    await transaction
      .updateTable('accounts')
      .set({
        ...after[side],
        rated_matches: number,
        opponents: opponents[side],
        rated_at: at,
        ranked_until: provisional ? null : at + RANKED_FOR_MS,
      })
      .where('user_id', '=', ids[side])
      .execute();
    await transaction
      .insertInto('rating_changes')
      .values({ user_id: ids[side], number, match_id: record.id, old_rating, new_rating, at })
      .execute();
  }
  const seats = mapSides((side) => record.seats[side] && { ...record.seats[side], ...shown[side] });
  return { ...record, seats, snapshot: { ...record.snapshot, ratings } };
}

export const recordResult: SettleHook = async (transaction, record) => {
  const { result, seats, settings } = record;
  const [empire, rebels] = SIDES.map((side) => seats[side]?.id);
  if (!result || result.reason === 'abort' || !empire || !rebels) return record;
  const ids = { empire, rebels };
  const users = await lockUsers(transaction, [empire, rebels]);
  const isBot = mapSides((side) => users.get(ids[side])?.bot === 1);
  // A match that both players forfeit has no winner, but is not a draw.
  const isCounted = result.winner !== null || MatchRepository.DRAW_REASONS.includes(result.reason);
  for (const side of SIDES) {
    const isPersonAgainstBot = !isBot[side] && isBot[getOpponent(side)];
    if (!isCounted || isPersonAgainstBot || users.get(ids[side])?.kind === 'deleted') continue;
    await addToTally(transaction, ids[side], side, {
      wins: Number(result.winner === side),
      losses: Number(result.winner === getOpponent(side)),
      draws: Number(result.winner === null),
    });
  }
  if (!settings.rated) return record;
  const unrated =
    isBot.empire === isBot.rebels ? await getUnratedReason(transaction, record, ids) : 'botAccount';
  if (unrated) return { ...record, snapshot: { ...record.snapshot, unrated } };
  return updateRatings(transaction, record, ids, result.winner);
};
