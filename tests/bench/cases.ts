/**
 * The benchmark's cases are those of the access matrix, whose test fails for an operation that lacks one. The heavy
 * user is their `owner`. This file adds only the requests that are more expensive than the matrix's.
 */
import { globSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { CONTRACTS } from '@evr/protocol';
import { CHAT_MATCH_ID } from './seed.ts';

const pattern = path.resolve(import.meta.dirname, '../../packages/server/src/features/*/testing/access.ts');
const modules = await Promise.all(globSync(pattern).map((file) => import(pathToFileURL(file).href)));
const ACCESS_CASES = Object.assign({}, ...modules.map((each) => each.ACCESS_CASES));

const arrangeQuery = (query) => () => ({ query });
const arrangeLastPage = (_users, _node, { size }) => ({ query: { offset: size.accounts - 100 } });

/** Waits for the round's matches to start, and ends each by a resignation. */
export async function finishRound(organiser, node, id) {
  await node.runJobs();
  for (const { match, players } of (await organiser.get(`/tournaments/${id}?pairings=latest`)).pairings)
    await node.context.matches.withdrawFromMatch(match, players[0]);
  await node.runJobs();
}

/** By operation key and a label. */
const EXPENSIVE_CASES = {
  'GET /users (no result)': arrangeQuery({ q: 'zzz' }),
  'GET /users (full page)': arrangeQuery({ q: 'member' }),
  'GET /moderation/users (no result)': arrangeQuery({ q: 'zzz' }),
  'GET /moderation/reports (full page)': arrangeQuery({ limit: 100 }),
  'GET /leaderboard (last page)': arrangeLastPage,
  'GET /matches (running)': arrangeQuery({ status: 'running', limit: 100 }),
  'GET /me/matches (active)': arrangeQuery({ status: 'active', limit: 100 }),
  'GET /me/matches (finished)': arrangeQuery({ status: 'finished', limit: 100 }),
  'GET /matches/:id/chat (many spectators)': () => ({ id: CHAT_MATCH_ID }),
  'GET /featured (cold cache)': (_users, node) => node.context.bus.publishLocal('lobby'),
  async 'POST /tournaments/:id/next (new round)'(users, node) {
    const { id } = await users.owner.post('/tournaments', { name: 'Open', format: 'swiss', pause: 3600 });
    for (const player of [users.owner, users.partner]) await player.post(`/tournaments/${id}/join`);
    await users.owner.post(`/tournaments/${id}/start`);
    await finishRound(users.owner, node, id);
    return { id };
  },
  'POST /progress (upload)': () => ({
    body: { after: 1e9, records: [{ kind: 'star', id: `s${Date.now()}`, at: 1, data: 'true' }] },
  }),
};

const OPERATION_KEYS = [...new Set([...Object.keys(CONTRACTS), ...Object.keys(ACCESS_CASES)])];

/** Reads come first, because writes leave rows behind. */
export const CASES = [
  ...OPERATION_KEYS.map((key) => ({ label: key, key, ...ACCESS_CASES[key] })),
  ...Object.entries(EXPENSIVE_CASES).map(([label, arrange]) => ({
    label,
    key: label.split(' (')[0],
    arrange,
  })),
].sort(
  (a, b) =>
    Number(b.key.startsWith('GET')) - Number(a.key.startsWith('GET')) || a.label.localeCompare(b.label),
);
