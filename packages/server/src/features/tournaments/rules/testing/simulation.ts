import { randomFloat, pickRandom, createSeededRandom } from '@evr/game';
import { decideDoubleForfeit } from '../competition.ts';
import { pairNextRound } from '../rounds.ts';

export const createCompetition = (format, size, rounds = null) => ({
  format,
  rounds,
  round: 0,
  entrants: Array.from({ length: size }, (_, index) => ({
    id: `p${index + 1}`,
    seed: index + 1,
    status: 'active',
  })),
  pairings: [],
});

export function computeNextRound(competition, blocked = () => false) {
  const generator = pairNextRound(competition, blocked);
  for (;;) {
    const step = generator.next();
    if (step.done) return step.value;
  }
}

/**
 * Simulates a tournament with seeded results. `unrest` is the probability of each irregular event: a draw, a no-show,
 * a withdrawal, a return or a late entry. `onRound` receives each new round and the state that it was paired from.
 */
export function simulateTournament(start, { seed, unrest = 0, onRound = undefined }) {
  const random = createSeededRandom(seed);
  const occursWithProbability = (probability) => randomFloat(random) < probability;
  let competition = start;

  function decidePairing(pairing, _index, round) {
    if (pairing.outcome) return pairing;
    const winner = pickRandom(random, pairing.players);
    if (occursWithProbability(unrest / 2))
      return {
        ...pairing,
        ...decideDoubleForfeit({ ...competition, isOnlyTable: round.length === 1 }, pairing.players),
      };
    if (competition.format !== 'knockout' && occursWithProbability(unrest))
      return { ...pairing, outcome: 'draw' };
    return { ...pairing, winner, outcome: occursWithProbability(unrest) ? 'forfeit' : 'win' };
  }

  function mutateEntrants() {
    const entrants = competition.entrants.map((entrant) => {
      if (entrant.status === 'removed' || !occursWithProbability(unrest)) return entrant;
      if (entrant.status !== 'active' && competition.format !== 'knockout')
        return { ...entrant, status: 'active' };
      return { ...entrant, status: pickRandom(random, ['left', 'paused', 'removed']) };
    });
    while (competition.format === 'swiss' && entrants.length < 64 && occursWithProbability(unrest * 4))
      entrants.push({ id: `p${entrants.length + 1}`, seed: entrants.length + 1, status: 'active' });
    return entrants;
  }

  for (let round = computeNextRound(competition); round; round = computeNextRound(competition)) {
    onRound?.(round, competition);
    competition = {
      ...competition,
      round: competition.round + 1,
      pairings: [...competition.pairings, ...round.map(decidePairing)],
      entrants: mutateEntrants(),
    };
  }
  return competition;
}
