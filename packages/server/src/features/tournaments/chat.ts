/** Tournament chat. Lines share the `chat` table with match chat, so export, deletion and reports cover them. */
import type { ChatLine, SayRequest, TournamentChatLine, User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Save } from '../../platform/idempotency.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { findLines, insertLine } from '../chat/index.ts';
import type { Services } from '../feature.ts';
import { isOrganiser, readEntrants, getTournament } from './repository.ts';

const toTournamentLine = ({ id, from, text, phrase, at }: ChatLine): TournamentChatLine => ({
  id,
  from,
  text,
  phrase,
  at,
});

export async function listChatLines(
  db: Database,
  id: string,
  reader: User | null,
  before?: string,
): Promise<TournamentChatLine[]> {
  await getTournament(db, id);
  return (await findLines(db, { match: id, reader, before })).map(toTournamentLine);
}

export async function postChatLine(
  services: Services<'storage' | 'limits'>,
  id: string,
  user: User,
  request: SayRequest,
  saveResponse: Save<TournamentChatLine>,
): Promise<TournamentChatLine> {
  const { db } = services.storage;
  const row = await getTournament(db, id);
  const [entry] = await readEntrants(db, id, [user.id]);
  const role = { side: null, isOrganiser: await isOrganiser(db, row, user) };
  if ((!entry || entry.status === 'removed') && !role.isOrganiser)
    throw new ApiError('forbidden', 'Only the players and the organiser can write here.');
  const { line } = await insertLine(services, id, user, role, request, (transaction, inserted) =>
    saveResponse(transaction, toTournamentLine(inserted)),
  );
  return toTournamentLine(line);
}
