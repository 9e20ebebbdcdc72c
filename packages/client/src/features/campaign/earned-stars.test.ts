import { STYLES } from '@evr/bots/campaign';
import { computeCampaign, findNextChallenge, STARS } from './campaign-progress.ts';
import { computeEarnedStars } from './earned-stars.ts';

/** Builds a round of the Battle of Yavin (objective 15) from the Rebel player's perspective. */
const createRound = (
  winner,
  { own = 14, mine = 'support', theirs = 'support', deceived = false, events = [] } = {},
) => ({
  result: {
    event: 'battle-of-yavin',
    winner,
    totals: { rebels: own, empire: 12 },
    strategies: { rebels: mine, empire: theirs },
  },
  deceived,
  events,
});

function getEarnedStars(style, rounds, { winner = 'rebels', conceded = 6, influence = 0 } = {}) {
  const events = rounds.flatMap(({ result, deceived, events }) => [
    { type: 'roundStarted' },
    ...events,
    { type: 'roundDecided', result, deceived },
  ]);
  const sides = { empire: { vp: conceded }, rebels: { influence } };
  const state = { result: { winner }, rounds: rounds.map(({ result }) => result), sides };
  return computeEarnedStars(style, { side: 'rebels', state, events });
}

const createWonRound = (details?) => createRound('rebels', details);
const createLostRound = (details?) => createRound('empire', details);
const createUsedEvents = (side, ...cards) => ({
  events: cards.map((card) => ({ type: 'used', side, card })),
});
const createReadiedEvents = (count) => ({ events: Array(count).fill({ type: 'readied', side: 'rebels' }) });
const picked = { events: [{ type: 'strategyPicked', side: 'rebels', by: 'empire' }] };
const [RECON, MILITARY] = ['rebels-recon-2', 'empire-military-2'];

test.each([
  ['reckless', [createWonRound({ own: 15 })], [createLostRound({ own: 16 }), createWonRound()]],
  ['timid', [createWonRound({ own: 15 })], [createLostRound({ own: 15 }), createWonRound()]],
  [
    'drilled',
    [createWonRound({ theirs: 'deception' })],
    [createLostRound({ theirs: 'deception' }), createWonRound({ mine: 'deception' })],
  ],
  [
    'attacker',
    [createWonRound(createUsedEvents('empire', MILITARY))],
    [createLostRound(createUsedEvents('empire', MILITARY)), createWonRound()],
  ],
  [
    'hoarder',
    [createLostRound(createReadiedEvents(1)), createWonRound(createReadiedEvents(2))],
    [createWonRound(createReadiedEvents(2))],
  ],
  [
    'bluffer',
    [createWonRound({ mine: 'deception' })],
    [createLostRound({ mine: 'deception' }), createWonRound({ theirs: 'deception' })],
  ],
  [
    'scout',
    [createWonRound(createUsedEvents('rebels', RECON, RECON, RECON))],
    [createWonRound(createUsedEvents('rebels', RECON, RECON, 'han'))],
  ],
  [
    'jammer',
    [createWonRound(createUsedEvents('rebels', 'han', 'han', 'luke'))],
    [createWonRound(createUsedEvents('rebels', 'han', 'luke', RECON))],
  ],
  ['spy', [createWonRound(picked)], [createLostRound(picked), createWonRound()]],
  [
    'reader',
    [createWonRound({ deceived: true })],
    [createLostRound({ deceived: true }), createWonRound({ mine: 'deception' })],
  ],
  [
    'master',
    [createLostRound(), createWonRound(), createWonRound(), createWonRound()],
    [createWonRound(), createWonRound(), createLostRound(), createWonRound(), createWonRound()],
  ],
])('the third star against %s is given for its feat, and not for a near miss', (style, feat, miss) => {
  expect([getEarnedStars(style, feat), getEarnedStars(style, miss)]).toEqual([['win', 'feat'], ['win']]);
});

test('the second star is for conceding at most 3 points, and a loss earns nothing', () => {
  expect(getEarnedStars('spender', [], { conceded: 3, influence: 3 })).toEqual(['win', 'margin', 'feat']);
  expect(getEarnedStars('spender', [], { conceded: 4, influence: 2 })).toEqual(['win']);
  expect(getEarnedStars('spender', [], { conceded: 3, influence: 3, winner: 'empire' })).toEqual([]);
});

test('a win opens the next opponent on that side only, and home always has a challenge to offer', () => {
  const createCampaign = (ids) => computeCampaign(ids.map((id) => ({ id })));
  const early = createCampaign(['empire.reckless.win']);
  expect(STYLES.filter((style) => early.isUnlocked('empire', style))).toEqual(['reckless', 'timid']);
  expect(STYLES.filter((style) => early.isUnlocked('rebels', style))).toEqual(['reckless']);
  expect(findNextChallenge(early)).toEqual({ side: 'empire', style: 'timid' });

  const getWinRecordIds = (side) => STYLES.map((style) => `${side}.${style}.win`);
  expect(findNextChallenge(createCampaign(getWinRecordIds('rebels')))).toEqual({
    side: 'empire',
    style: 'reckless',
  });
  const all = [
    ...getWinRecordIds('empire'),
    ...getWinRecordIds('rebels'),
    ...STARS.map((star) => `rebels.reckless.${star}`),
  ];
  expect(findNextChallenge(createCampaign(all))).toEqual({ side: 'rebels', style: 'timid' });
});
