import { createSeededRandom, EFFECTS, findLegalMove } from '@evr/game';
import { chooseMove, chooseQuickMove, LEVELS, needsModel } from '../index.ts';
import { getBundledModel } from '../network/bundled-model.ts';
import { createFirstRound, generatePositions, getInformationState } from '../testing/matches.ts';
import { getBaseLevel, STYLES } from '../campaign.ts';

const model = getBundledModel();
const AGENTS = [
  ...LEVELS.map((level) => ({ level })),
  ...STYLES.map((style) => ({ level: getBaseLevel(style), style })),
];

const PROMPTS = [...EFFECTS].flatMap(([source, { prompts = {} }]) =>
  Object.keys(prompts).map((prompt) => `${source} ${prompt}`),
);
const KINDS = [...PROMPTS, 'characters', 'turn', 'own strategy', 'their strategy', 'new strategy'];

function getDecisionKind({ choice, phase, sides }, side) {
  const { asked } = sides[side];
  if (asked.kind === 'choose') return `${choice.source} ${choice.prompt}`;
  if (asked.kind !== 'strategy') return asked.kind;
  return `${phase === 'clash' ? 'new' : asked.side === side ? 'own' : 'their'} strategy`;
}

describe.each([
  { targetVp: 7, reshuffle: 'whenEmpty' },
  { targetVp: 5, reshuffle: 'everyRound' },
])('to $targetVp points with a reshuffle $reshuffle', (options) => {
  test('every agent makes every kind of decision legally, with a model only if it needs one', () => {
    const seen = new Map();
    for (let seed = 0; seed < 150; seed++) {
      for (const position of generatePositions(seed, options)) {
        const { state, side } = position;
        const kind = getDecisionKind(state, side);
        seen.set(kind, (seen.get(kind) ?? 0) + 1);
        if (seen.get(kind) > 3) continue;
        const seat = {
          ...getInformationState(position, side),
          random: createSeededRandom(seed),
          budget: { work: 0 },
        };
        const agents = seen.get(kind) > 1 || options.targetVp < 7 ? AGENTS.slice(0, LEVELS.length) : AGENTS;
        const moves = agents.map((agent) =>
          chooseMove({ ...seat, ...agent, model: needsModel(agent) ? model : undefined }),
        );
        for (const move of moves) expect([kind, findLegalMove(state, side, move)]).toEqual([kind, move]);
      }
    }
    expect([...seen.keys()].sort()).toEqual([...KINDS].sort());
  });
});

describe('what a seat cannot see', () => {
  const opening = (strategy, unseen, characters) =>
    createFirstRound(
      {
        event: 'heart-of-the-empire',
        token: 'rebels',
        strategies: { rebels: 'support', empire: strategy },
        decks: { rebels: ['force-5', 'recon-4', unseen], empire: ['recon-5', 'military-5', unseen] },
        characters: { empire: characters },
      },
      'play',
      'play',
      'play',
      'play',
    );

  test.each(LEVELS)('does not change the move of %s', (level) => {
    const worlds = [
      opening('assault', 'diplomacy-4', ['boba', 'ig88', 'piett', 'vader']),
      opening('deception', 'diplomacy-5', ['jabba', 'palpatine', 'tarkin', 'veers']),
    ];
    for (let seed = 0; seed < 4; seed++) {
      const [one, other] = worlds.map((world) =>
        chooseMove({
          level,
          ...getInformationState(world, 'rebels'),
          random: createSeededRandom(seed),
          model,
          budget: { work: 200 },
        }),
      );
      expect(one).toEqual(other);
    }
  });
});

test('only hard, master and the opponents built on them need the weights', () => {
  const names = AGENTS.filter((agent) => !needsModel(agent)).map(({ level, style }) => style ?? level);
  expect(names).toEqual(['easy', 'medium', ...STYLES.slice(0, 5)]);
});

test('a seat that has nothing to decide gets a clear error', () => {
  const seat = getInformationState(
    createFirstRound({
      event: 'diversion',
      token: 'rebels',
      strategies: { empire: 'support', rebels: 'support' },
    }),
    'empire',
  );
  expect(() => chooseMove({ level: 'hard', ...seat, random: createSeededRandom(1) })).toThrow(
    'offers empire none',
  );
  expect(() => chooseQuickMove(seat.view, 'empire')).toThrow('offers empire none');
});
