import type { CreateRequest, LobbyRow, Match } from '@evr/protocol';
import { expectMatch } from '../../shell/inbox/auto-navigation.ts';
import { callApi, getSession, isTransientError } from '../../api/index.ts';

export const createMatch = (request: CreateRequest): Promise<Match> =>
  callApi('POST /matches', { body: request }, { guest: true });

export function joinMatch(id: string): Promise<Match> {
  expectMatch(id);
  return callApi('POST /matches/:id/join', { params: { id } }, { guest: true });
}

const TERMS = ['clock', 'rated', 'targetVp', 'reshuffle'] as const;

/** Joins the oldest public seat on `terms`, or else returns the user's own or a new one. Resolves with the match's id. */
export async function takeOrOpenSeat(terms: LobbyRow['settings']): Promise<string> {
  const { matches } = await callApi('GET /matches', { query: { status: 'open' } });
  let ownId: string | undefined;
  for (const { id, seats, settings } of matches.reverse()) {
    const host = seats.empire ?? seats.rebels;
    if (host?.isBotAccount || TERMS.some((key) => settings[key] !== terms[key])) continue;
    if (host?.id === getSession()?.user.id) ownId = id;
    else
      try {
        return (await joinMatch(id)).id;
      } catch (error) {
        // The seat has been taken, or its host cannot be played.
        if (isTransientError(error)) throw error;
      }
  }
  return ownId ?? (await createMatch({ ...terms, visibility: 'public' })).id;
}
