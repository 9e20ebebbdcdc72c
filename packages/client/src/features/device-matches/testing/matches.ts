import * as game from '@evr/game';
import { startMatch, applyMove, type LocalMatch, type MatchSetup } from '../match.ts';

export const TWO_PLAYERS: MatchSetup = { level: null, side: 'random', options: game.DEFAULT_OPTIONS };
export const AGAINST_BOT: MatchSetup = { ...TWO_PLAYERS, level: 'easy', side: 'rebels' };

/** Creates a match whose deal is determined by `seed`. */
export const createSeededMatch = (setup: MatchSetup, seed = 1): LocalMatch => ({
  ...startMatch(setup),
  id: '0123456789ab',
  state: game.createInitialState(setup.options, seed.toString(16).padStart(64, '0')),
});

/** Returns snapshots of the match: the initial one, and one after each random move. */
export function playRandomMatch(setup: MatchSetup, seed = 1): LocalMatch[] {
  const random = game.createSeededRandom(seed);
  const snapshots = [createSeededMatch(setup, seed)];
  for (let match = snapshots[0]; !match.state.result; snapshots.push(match)) {
    const side = game.pickRandom(random, game.getWaitingSides(match.state));
    match = applyMove(match, side, game.pickRandom(random, game.legalMoves(match.state, side)));
  }
  return snapshots;
}
