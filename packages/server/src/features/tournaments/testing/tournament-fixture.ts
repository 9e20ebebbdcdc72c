import { createTestAccount } from '../../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../../testing/client.ts';

/** Creates a tournament on an in-process node, with an organiser and `size` guests seeded in joining order. */
export async function createTournamentFixture(node, size, options = {}) {
  const organiser = await createTestAccount(node);
  const { id } = await organiser.post('/tournaments', {
    name: 'Club night',
    format: 'swiss',
    pause: 0,
    ...options,
  });
  const path = `/tournaments/${id}`;
  const players = [];
  const findPlayer = (userId) => players.find(({ user }) => user.id === userId);

  const fixture = {
    id,
    path,
    organiser,
    players,
    findPlayer,
    async addPlayer(caller = undefined) {
      const player = caller ?? (await createTestGuest(node.url, `P${players.length + 1}`));
      await player.post(`${path}/join`);
      players.push(player);
      return player;
    },
    /** Runs the due jobs, then fetches the tournament. */
    async fetchState() {
      await node.runJobs();
      return node.nobody.get(path);
    },
    waitUntil: (predicate) =>
      waitUntil(async () => {
        const tournament = await fixture.fetchState();
        return predicate(tournament) && tournament;
      }, String(predicate)),
    sendCommand: (command, body = undefined) => organiser.post(`${path}/${command}`, body),
    listUndecidedTables: async () =>
      (await fixture.fetchState()).pairings.filter(({ outcome }) => outcome === null),
    /** Makes the worse seed resign at each undecided table, except at the tables of the players in `except`. */
    async playRound(except = []) {
      for (const { players: ids, match } of await fixture.listUndecidedTables()) {
        const loser = players.findLast(({ user }) => ids.includes(user.id));
        if (!except.some(({ user }) => ids.includes(user.id))) await loser.post(`/matches/${match}/resign`);
      }
      return fixture.fetchState();
    },
  };
  while (players.length < size) await fixture.addPlayer();
  return fixture;
}

export const findPairing = ({ pairings }, { user }, round) =>
  pairings.find((pairing) => pairing.round === round && pairing.players.includes(user.id));

/** Formats the standings as `name points` strings, best first. */
export const formatScores = ({ standings }) => standings.map(({ user, points }) => `${user.name} ${points}`);
