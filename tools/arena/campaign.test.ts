import { CAMPAIGN_AGENTS, STYLES } from '@evr/bots/campaign';
import { DEFAULT_OPTIONS, legalMoves, viewFor } from '@evr/game';
import { playPairing } from './pairing.ts';
import { resolvePlayers } from './players.ts';

async function playMatches(pairing, matches, onMove) {
  const players = await resolvePlayers(pairing, 0);
  return playPairing({ players, matches, seed: 1, options: DEFAULT_OPTIONS, onMove });
}

test('the first opponent is weaker than easy', async () => {
  expect((await playMatches('easy:reckless', 20)).wins).toBeGreaterThanOrEqual(15);
});

test.each(STYLES.filter((style) => CAMPAIGN_AGENTS[style].habit))(
  '%s follows its habit wherever it can, and medium does not',
  async (style) => {
    const [followed, broken] = [
      [0, 0],
      [0, 0],
    ];
    await playMatches(`${style}:medium`, 4, (playerIndex, state, side, move) => {
      const isHabitual = (item) => CAMPAIGN_AGENTS[style].habit(item, viewFor(state, side), side);
      if (legalMoves(state, side).some(isHabitual)) (isHabitual(move) ? followed : broken)[playerIndex]++;
    });
    expect(followed[0]).toBeGreaterThan(0);
    expect(broken[0]).toBe(0);
    expect(broken[1]).toBeGreaterThan(0);
  },
);
