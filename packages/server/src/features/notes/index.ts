import { requireSeat } from '../../match/match-service.ts';
import { defineRoute } from '../../platform/route.ts';
import { transferRows } from '../../platform/users/transfer-rows.ts';
import type { Feature, Services } from '../feature.ts';
import { erasePage } from '../../platform/users/erase-page.ts';
import { readPages } from '../../platform/users/export-pages.ts';

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    match_notes: { user_id: string; match_id: string; text: string };
  }
}

/** A player's private note on a match. It is no part of the match, so saving one changes nothing that others see. */
export const createNotesFeature = ({
  storage: { db },
  matches,
}: Services<'storage' | 'matches'>): Feature => ({
  name: 'notes',
  routes: [
    defineRoute('GET /matches/:id/note', async ({ params: { id }, user }) => {
      requireSeat(await matches.read(id), user);
      const note = db.selectFrom('match_notes').select('text').where('user_id', '=', user.id);
      return (await note.where('match_id', '=', id).executeTakeFirst()) ?? { text: '' };
    }),
    defineRoute('PUT /matches/:id/note', async ({ params: { id }, user, body: { text } }) => {
      requireSeat(await matches.read(id), user);
      if (text === '')
        await db
          .deleteFrom('match_notes')
          .where('user_id', '=', user.id)
          .where('match_id', '=', id)
          .execute();
      else
        await db
          .insertInto('match_notes')
          .values({ user_id: user.id, match_id: id, text })
          .onConflict((conflict) => conflict.columns(['user_id', 'match_id']).doUpdateSet({ text }))
          .execute();
      return { text };
    }),
  ],
  userData: {
    export: (database, id) => ({
      matchNotes: readPages(
        database.selectFrom('match_notes').select(['match_id as match', 'text']).where('user_id', '=', id),
        'match_id',
      ),
    }),
    merge: (transaction, merge) => transferRows(transaction, merge, 'match_notes', 'match_id'),
    erasePage: (database, id) => erasePage(database, 'match_notes', 'match_id', id),
  },
});
