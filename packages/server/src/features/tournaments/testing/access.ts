import { arrangeBody, OWNER_ONLY, type AccessCases } from '../../../testing/access.ts';

const REQUEST = { name: 'Club night', format: 'swiss' };

const arrangeTournament = (steps, body = undefined, options = {}) =>
  async function arrange(users, node) {
    const { id } = await users.owner.post('/tournaments', { ...REQUEST, ...options });
    for (const [role, step] of steps) await users[role].post(`/tournaments/${id}/${step}`);
    await node.runJobs();
    return { id, userId: users.partner.user.id, body: body?.(users) };
  };

const JOINS = [
  ['owner', 'join'],
  ['partner', 'join'],
];
const arrangeOpenTournament = (body = undefined) => arrangeTournament(JOINS, body);
const arrangeRunningTournament = (body = undefined) =>
  arrangeTournament([...JOINS, ['owner', 'start']], body);

const arrangeBoardTournament = (body = undefined) =>
  arrangeTournament([...JOINS, ['owner', 'start']], body, { overTheBoard: true });

async function arrangeTypedEntrant({ owner }, node) {
  const { id } = await owner.post('/tournaments', { ...REQUEST, overTheBoard: true });
  const { user } = await owner.post(`/tournaments/${id}/entrants`, { name: 'Ann' });
  const { code } = await owner.post(`/tournaments/${id}/claim-codes`, { user: user.id });
  await node.runJobs();
  return { id, body: { name: 'Bo', user: user.id, code } };
}

const arrangeSeason = async ({ owner }) => ({
  id: (await owner.post('/seasons', { name: 'Spring' })).id,
  body: { bestCount: 3 },
});

async function arrangeSeasonMerge({ owner }, node) {
  const { id } = await owner.post('/seasons', { name: 'Spring' });
  const winners = [];
  for (const names of [
    ['Ann', 'Bo'],
    ['Anne', 'Bo'],
  ]) {
    const path = `/tournaments/${(await owner.post('/tournaments', { ...REQUEST, overTheBoard: true, season: id })).id}`;
    for (const name of names) await owner.post(`${path}/entrants`, { name });
    winners.push((await owner.post(`${path}/start`)).standings[0].user.id);
    await owner.post(`${path}/results`, { round: 1, table: 1, winner: winners.at(-1) });
  }
  await node.runJobs();
  return { id, body: { user: winners[0], into: winners[1] } };
}

const arrangeSubscription = async (users, node) => ({
  body: { tournament: (await arrangeOpenTournament()(users, node)).id },
});

export const ACCESS_CASES: AccessCases = {
  'POST /seasons': { arrange: arrangeBody({ name: 'Spring' }) },
  'GET /seasons/:id': { arrange: async (users) => ({ id: (await arrangeSeason(users)).id }) },
  'PATCH /seasons/:id': { arrange: arrangeSeason, statuses: { other: 403 } },
  'POST /seasons/:id/merges': { arrange: arrangeSeasonMerge, statuses: OWNER_ONLY },
  'DELETE /me/tournament-notices/:id': { arrange: arrangeOpenTournament() },
  'message watchTournament': { arrange: arrangeSubscription },
  'message unwatchTournament': { arrange: arrangeSubscription },
  'PUT /tournaments/:id': { arrange: arrangeOpenTournament(() => REQUEST), statuses: OWNER_ONLY },
  'PUT /tournaments/:id/season': {
    arrange: arrangeOpenTournament(() => ({ season: null })),
    statuses: OWNER_ONLY,
  },
  'POST /tournaments/:id/organisers': {
    arrange: arrangeOpenTournament(({ partner }) => ({ username: partner.user.name })),
    statuses: OWNER_ONLY,
  },
  'DELETE /tournaments/:id/organisers/:userId': { arrange: arrangeOpenTournament(), statuses: OWNER_ONLY },
  'POST /tournaments/:id/entrants': { arrange: arrangeTypedEntrant, statuses: OWNER_ONLY },
  'POST /tournaments/:id/claim-codes': { arrange: arrangeTypedEntrant, statuses: OWNER_ONLY },
  'POST /tournaments/:id/claims': { arrange: arrangeTypedEntrant },
  'POST /tournaments/:id/results': {
    arrange: arrangeBoardTournament(() => ({ round: 1, table: 1, winner: null })),
    statuses: OWNER_ONLY,
  },
  'POST /tournaments/:id/swaps': {
    arrange: arrangeBoardTournament(({ owner, partner }) => ({
      round: 1,
      players: [owner.user.id, partner.user.id],
    })),
    statuses: OWNER_ONLY,
  },
  'POST /tournaments/:id/clock': { arrange: arrangeBoardTournament(), statuses: OWNER_ONLY },
  'GET /tournaments': { arrange: arrangeOpenTournament() },
  'GET /me/tournaments': { arrange: arrangeOpenTournament() },
  'POST /tournaments': { arrange: arrangeBody(REQUEST) },
  'GET /tournaments/:id': { arrange: arrangeRunningTournament() },
  'GET /tournaments/:id/live': { arrange: arrangeRunningTournament() },
  'POST /tournaments/:id/join': { arrange: arrangeOpenTournament() },
  'POST /tournaments/:id/leave': { arrange: arrangeOpenTournament() },
  'GET /tournaments/:id/chat': { arrange: arrangeOpenTournament() },
  'POST /tournaments/:id/chat': {
    arrange: arrangeOpenTournament(() => ({ text: 'Hello' })),
    statuses: OWNER_ONLY,
  },
  'POST /tournaments/:id/start': { arrange: arrangeOpenTournament(), statuses: OWNER_ONLY },
  'POST /tournaments/:id/pause': { arrange: arrangeRunningTournament(), statuses: OWNER_ONLY },
  'POST /tournaments/:id/resume': { arrange: arrangeRunningTournament(), statuses: OWNER_ONLY },
  'POST /tournaments/:id/next': { arrange: arrangeRunningTournament(), statuses: OWNER_ONLY },
  'POST /tournaments/:id/cancel': { arrange: arrangeOpenTournament(), statuses: OWNER_ONLY },
  'POST /tournaments/:id/takedown': { arrange: arrangeOpenTournament() },
  'POST /tournaments/:id/removals': {
    arrange: arrangeOpenTournament(({ partner }) => ({ user: partner.user.id })),
    statuses: OWNER_ONLY,
  },
  'POST /tournaments/:id/corrections': {
    arrange: arrangeRunningTournament(() => ({ round: 1, table: 1, winner: null })),
    statuses: OWNER_ONLY,
  },
  // Nothing is posted before the start.
  'PUT /tournaments/:id/webhook': {
    arrange: arrangeOpenTournament(() => ({ url: 'http://127.0.0.1/hook' })),
    statuses: OWNER_ONLY,
  },
  'DELETE /tournaments/:id/webhook': { arrange: arrangeOpenTournament(), statuses: OWNER_ONLY },
  'GET /trophies/:userId': { arrange: ({ owner }) => ({ userId: owner.user.id }) },
};
