/** An address for every route of the client, so that a check of all pages cannot leave one out. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { getOpponent } from '@evr/game';
import { playOn } from '../../packages/server/src/testing/client.ts';

const routes = readFileSync(
  path.resolve(import.meta.dirname, '../../packages/client/src/routes.tsx'),
  'utf8',
);
const PATTERNS = ['/', '/m/:id', ...routes.match(/(?<=\[')\/[^']*/g)];

/** Creates what the pages show, with the API clients of two accounts. Returns `[pattern, path]` pairs. */
export async function createPagePaths(owner, partner) {
  const season = await owner.post('/seasons', { name: 'Winter' });
  const settings = { name: 'Open', format: 'swiss', clock: 'slow', season: season.id };
  const tournament = await owner.post('/tournaments', settings);
  for (const player of [owner, partner]) await player.post(`/tournaments/${tournament.id}/join`);
  await owner.post(`/tournaments/${tournament.id}/start`);
  async function startMatch(terms) {
    const { id } = await owner.post('/matches', terms);
    return partner.post(`/matches/${id}/join`);
  }
  const [running, finished] = [
    await startMatch({ bestOf: 3, clock: 'slow' }),
    await startMatch({ clock: 'quick', targetVp: 3 }),
  ];
  await playOn({ [finished.you]: partner, [getOpponent(finished.you)]: owner, id: finished.id });
  const parameters = {
    m: running.id,
    s: running.origin.id,
    t: tournament.id,
    u: encodeURIComponent(owner.user.name),
    season: season.id,
    puzzles: 1,
    replay: finished.id,
  };
  return PATTERNS.map((pattern) => {
    const value = parameters[pattern.split('/')[1]];
    return [pattern, pattern.replace(/\/:\w+\??/g, value ? `/${value}` : '')];
  });
}
