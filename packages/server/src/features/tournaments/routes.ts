import type { Tournament, User } from '@evr/protocol';
import { defineRoute, type Route } from '../../platform/route.ts';
import { listChatLines, postChatLine } from './chat.ts';
import type { TournamentScheduler } from './scheduler.ts';
import { joinTournament, leaveTournament } from './entries.ts';
import { listTournaments, listTrophies } from './lists.ts';
import {
  cancelTournament,
  correctResult,
  removeEntrant,
  setPaused,
  skipPause,
  startManually,
  type Command,
} from './commands.ts';
import { addCoOrganiser, removeCoOrganiser } from './co-organisers.ts';
import { dismissNotice } from './notices.ts';
import { mergeSeasonPlayers } from './season-merge.ts';
import { reportResult, restartRoundClock, swapPlayers } from './over-the-board.ts';
import { createSeason, listSeasons, listSeasonTrophies, serializeSeason, updateSeason } from './seasons.ts';
import { createTournament, editTournament, setSeason } from './settings.ts';
import { addTypedEntrant, claimEntries, createClaimCode } from './typed-entrants.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { changeTournament, assertOrganiser } from './repository.ts';
import { takeDownTournament, type Dependencies as TakedownDependencies } from './takedown.ts';
import type { TournamentViews } from './views.ts';
import type { Services } from '../feature.ts';
import { setWebhook, type Dependencies as WebhookDependencies } from './webhook.ts';

export function createReadRoutes(services: Services<'storage'>, views: TournamentViews): Route[] {
  const { db } = services.storage;
  return [
    defineRoute('GET /tournaments', async ({ query }) => ({ tournaments: await listTournaments(db, query) })),
    defineRoute('GET /me/tournaments', async ({ query, user }) => ({
      tournaments: await listTournaments(db, query, user.id),
    })),
    defineRoute('GET /tournaments/:id', async ({ params, query }) => {
      const tournament = await views.getTournament(params.id);
      if (query.pairings === 'all') return tournament;
      return {
        ...tournament,
        pairings: tournament.pairings.filter(({ round }) => round === tournament.round),
      };
    }),
    defineRoute('GET /tournaments/:id/live', ({ params }) => views.getLiveState(params.id)),
    defineRoute('GET /tournaments/:id/chat', async ({ params, user, query }) => ({
      lines: await listChatLines(db, params.id, user, query.before),
    })),
    defineRoute('GET /trophies/:userId', async ({ params: { userId }, user }) => {
      const isOwner = userId === user?.id;
      const trophies = [
        ...(await listTrophies(db, userId, isOwner)),
        ...(await listSeasonTrophies(db, userId, isOwner)),
      ];
      return { trophies: trophies.sort((a, b) => b.at.localeCompare(a.at)) };
    }),
    defineRoute('GET /seasons/:id', ({ params, user }) => serializeSeason(db, params.id, user)),
    defineRoute('GET /me/seasons', async ({ user }) => ({ seasons: await listSeasons(db, user.id) })),
  ];
}

export function createWriteRoutes(
  services: WebhookDependencies & TakedownDependencies,
  views: TournamentViews,
  scheduler: TournamentScheduler,
): Route[] {
  /** Runs the due steps first, so that the response includes their effects, such as the first round. */
  async function advanceAndRead(id: string): Promise<Tournament> {
    await scheduler.advanceTournament(id);
    return views.getTournament(id);
  }

  const { db } = services.storage;

  async function runCommand<Body>(
    id: string,
    user: User,
    command: Command<Body>,
    body: Body,
  ): Promise<Tournament> {
    await changeTournament(services, id, async (transaction, row) => {
      await assertOrganiser(transaction, row, user);
      return command(services, transaction, row, body, user);
    });
    return advanceAndRead(id);
  }

  const createOrganiserHandler =
    <Body>(command: Command<Body>) =>
    ({ params, user, body }: { params: { id: string }; user: User; body: Body }): Promise<Tournament> =>
      runCommand(params.id, user, command, body);

  return [
    defineRoute('POST /tournaments', async ({ user, body, createOnce }) =>
      views.getTournament(await createOnce((saveId) => createTournament(services, user, body, saveId))),
    ),
    defineRoute('POST /tournaments/:id/join', async ({ params: { id }, user }) => {
      await joinTournament(services, id, user);
      return views.getTournament(id);
    }),
    defineRoute('POST /tournaments/:id/leave', async ({ params: { id }, user }) => {
      await leaveTournament(services, id, user.id);
      return advanceAndRead(id);
    }),
    defineRoute('POST /tournaments/:id/chat', ({ params, user, body, saveResponse }) =>
      postChatLine(services, params.id, user, body, saveResponse),
    ),
    defineRoute(
      'PUT /tournaments/:id/webhook',
      async ({ params: { id }, user, body: { url }, getSiteUrl }) => {
        await setWebhook(services, id, user, { url, siteUrl: getSiteUrl() });
        return views.getTournament(id);
      },
    ),
    defineRoute('DELETE /tournaments/:id/webhook', async ({ params: { id }, user }) => {
      await setWebhook(services, id, user, null);
      return views.getTournament(id);
    }),
    defineRoute('POST /tournaments/:id/takedown', async ({ params: { id }, user }) => {
      await takeDownTournament(services, id, user);
      return advanceAndRead(id);
    }),
    defineRoute('POST /tournaments/:id/start', createOrganiserHandler(startManually)),
    defineRoute('POST /tournaments/:id/pause', createOrganiserHandler(setPaused(true))),
    defineRoute('POST /tournaments/:id/resume', createOrganiserHandler(setPaused(false))),
    defineRoute('POST /tournaments/:id/next', createOrganiserHandler(skipPause)),
    defineRoute('POST /tournaments/:id/cancel', createOrganiserHandler(cancelTournament)),
    defineRoute('POST /tournaments/:id/removals', createOrganiserHandler(removeEntrant)),
    defineRoute('POST /tournaments/:id/corrections', createOrganiserHandler(correctResult)),
    defineRoute('PUT /tournaments/:id', createOrganiserHandler(editTournament)),
    defineRoute('PUT /tournaments/:id/season', createOrganiserHandler(setSeason)),
    defineRoute('POST /tournaments/:id/organisers', createOrganiserHandler(addCoOrganiser)),
    defineRoute('DELETE /tournaments/:id/organisers/:userId', ({ params, user }) =>
      runCommand(params.id, user, removeCoOrganiser, params.userId),
    ),
    defineRoute('POST /tournaments/:id/swaps', createOrganiserHandler(swapPlayers)),
    defineRoute('POST /tournaments/:id/clock', createOrganiserHandler(restartRoundClock)),
    defineRoute('POST /tournaments/:id/results', async ({ params: { id }, user, body }) => {
      await reportResult(services, id, body, user);
      return advanceAndRead(id);
    }),
    defineRoute('POST /tournaments/:id/entrants', async ({ params, user, body, createOnce }) => {
      const id = await createOnce((saveId) => addTypedEntrant(services, params.id, body.name, user, saveId));
      return { user: { ...(await lookUpUsers(db, [id]))(id), id } };
    }),
    defineRoute('POST /tournaments/:id/claim-codes', async ({ params, user, body }) => ({
      code: await createClaimCode(db, params.id, body.user, user),
    })),
    defineRoute('POST /tournaments/:id/claims', async ({ params: { id }, user, body }) => {
      await claimEntries(services, id, body.code, user);
      return views.getTournament(id);
    }),
    defineRoute('POST /seasons', async ({ user, body, createOnce }) =>
      serializeSeason(db, await createOnce((saveId) => createSeason(services, user, body, saveId)), user),
    ),
    defineRoute('DELETE /me/tournament-notices/:id', async ({ params, user }) => {
      await dismissNotice(services, user.id, params.id);
      return {};
    }),
    defineRoute('POST /seasons/:id/merges', async ({ params: { id }, user, body }) => {
      await mergeSeasonPlayers(services, id, user, body);
      return serializeSeason(db, id, user);
    }),
    defineRoute('PATCH /seasons/:id', async ({ params: { id }, user, body }) => {
      await updateSeason(db, id, user, body);
      return serializeSeason(db, id, user);
    }),
  ];
}
