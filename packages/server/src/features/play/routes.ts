import { type Match, type User } from '@evr/protocol';
import type { Deadline } from '../../platform/limits/deadline.ts';
import { defineRoute, type Route } from '../../platform/route.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { LongPolls } from '../live/index.ts';
import { serializeHistory, serializeReplay } from '../../match/serialize.ts';
import { findUserSide, type MatchRecord } from '../../match/record.ts';
import { findSeriesId, requestSeriesRematch, setReady } from '../series/index.ts';
import { createMatch } from './create-match.ts';
import type { Services } from '../feature.ts';
import { createMatchResponse, markPresent } from './response.ts';

export type RouteDependencies = Services<
  'storage' | 'jobs' | 'limits' | 'heartbeat' | 'presence' | 'matches' | 'matchFactory' | 'matchPresence'
> & { longPolls: LongPolls };

export function createMatchRoutes(context: RouteDependencies): Route[] {
  const { matches, longPolls, presence, matchPresence, limits } = context;

  const createResponse = (record: MatchRecord, user: User | null): Promise<Match> =>
    createMatchResponse(context, record, user);

  /** In a series, a rematch request marks the player as ready for the next match. */
  async function setRematchIntent(id: string, user: User, isRequested: boolean): Promise<MatchRecord> {
    const record = await matches.read(id);
    const series = await findSeriesId(context.storage.db, record);
    if (!series) return isRequested ? matches.requestRematch(id, user) : matches.cancelRematch(id, user);
    // Only `POST /series/:id/rematch` leaves an offer on a series match. This accepts, withdraws or declines it.
    if (record.snapshot.rematch.offeredBy)
      return isRequested ? requestSeriesRematch(context, series, user) : matches.cancelRematch(id, user);
    await limits.consumePoints('matches', user.id);
    await setReady(context, series, record, user, isRequested);
    return matches.read(id);
  }

  async function pollMatch(
    id: string,
    isAwaited: (record: MatchRecord) => boolean,
    user: User | null,
    address: string,
    abortSignal: AbortSignal,
    deadline: Deadline,
  ): Promise<MatchRecord> {
    const you = findUserSide(await matches.read(id), user?.id);
    const releases = [limits.acquireListener(address, user?.id)];
    if (user) releases.push(presence.trackConnection(user.id, 'user', 'lingers'));
    if (you) releases.push(presence.trackConnection(id, you, 'lingers'));
    try {
      return await deadline.runWithTimerPaused(() => longPolls.waitForMatch(id, isAwaited, abortSignal));
    } finally {
      for (const release of releases) release();
    }
  }

  const createCommandRoute = (
    key:
      | `POST /matches/:id/${'join' | 'resign' | 'abort' | 'claim'}`
      | `${'POST' | 'DELETE'} /matches/:id/rematch`,
    run: (id: string, user: User) => Promise<MatchRecord>,
  ): Route => defineRoute(key, async ({ params, user }) => createResponse(await run(params.id, user), user));

  return [
    defineRoute('POST /matches', async ({ user, body, createOnce }) =>
      createResponse(await createMatch(context, user, body, createOnce), user),
    ),
    defineRoute(
      'GET /matches/:id',
      async ({ params: { id }, query: { after, wait }, user, address, getAbortSignal, deadline }) => {
        if (after === undefined) return createResponse(await matches.read(id), user);
        const isAwaited = ({ version, status, snapshot }: MatchRecord): boolean =>
          version > after || (wait === 'rematch' ? snapshot.rematch.next !== null : status === 'finished');
        return createResponse(
          await pollMatch(id, isAwaited, user, address, getAbortSignal(), deadline),
          user,
        );
      },
    ),
    defineRoute('POST /matches/:id/moves', async ({ params, user, body }) =>
      createResponse(await matches.submitMove(params.id, user, body), user),
    ),
    createCommandRoute('POST /matches/:id/join', (id, user) => matches.join(id, user)),
    createCommandRoute('POST /matches/:id/resign', (id, user) => matches.resign(id, user)),
    createCommandRoute('POST /matches/:id/abort', (id, user) => matches.abort(id, user)),
    createCommandRoute('POST /matches/:id/claim', (id, user) => matches.claim(id, user)),
    createCommandRoute('POST /matches/:id/rematch', (id, user) => setRematchIntent(id, user, true)),
    createCommandRoute('DELETE /matches/:id/rematch', (id, user) => setRematchIntent(id, user, false)),
    defineRoute('GET /matches/:id/events', async ({ params, user }) => {
      const record = await matches.read(params.id);
      return serializeHistory(await matches.readEntries(record), findUserSide(record, user?.id));
    }),
    defineRoute('GET /matches/:id/presence', async ({ params, user }) => {
      const record = await matches.read(params.id);
      markPresent(context, record, user);
      return (await matchPresence.readPresence(record)).presence;
    }),
    defineRoute('GET /matches/:id/replay', async ({ params }) => {
      const record = await matches.read(params.id);
      if (record.status !== 'finished')
        throw new ApiError('notFinished', 'A replay exists once the match has finished.');
      return serializeReplay(record, await matches.readEntries(record));
    }),
  ];
}
