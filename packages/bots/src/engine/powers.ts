/** The card powers on bit masks. engine.test.ts compares them with the reference rules, and fails if one is missing. */
import { getPowerId } from '@evr/game';
import {
  listBits,
  mapSeats,
  CARD_IDS,
  CHARACTER_CARDS,
  countBits,
  getLowestBit,
  getOtherSeat,
  getReadyValue,
} from './cards.ts';
import type { Mask, Seat } from './cards.ts';
import * as piles from './piles.ts';
import { createAction, hasRoom, getCardsInPlay, getValueInPlay } from './position.ts';
import type { Action, Position, Prompt, Step } from './position.ts';
import {
  startPrompt,
  listPicks,
  listTargetPicks,
  getMover,
  playFromTop,
  createPrompt,
  createReveal,
  SKIP,
} from './steps.ts';
import { getTarget, getNonMover, startReveal } from './steps.ts';

function discardBoth(position: Position, action: Action): void {
  piles.discardFromPlay(getMover(position), action.own);
  piles.discardFromPlay(getNonMover(position), action.theirs);
}

function exhaustBoth(position: Position, action: Action): void {
  piles.exhaustCards(getMover(position), action.own);
  piles.exhaustCards(getNonMover(position), action.theirs);
}

const pickReady = (position: Position): Action[] =>
  listPicks(getMover(position).ready, getNonMover(position).ready);
const pickOwn = (position: Position): Action[] => listPicks(getCardsInPlay(getMover(position)), 0);
const pickOpposing = (position: Position): Action[] => listPicks(0, getCardsInPlay(getNonMover(position)));
const getPickedCards = (action: Action): Mask => action.own | action.theirs;

function listSubsets(cards: Mask, maxSize: number): Mask[] {
  const subsets: Mask[] = [];
  for (let subset = cards; subset; subset = (subset - 1) & cards)
    if (countBits(subset) <= maxSize) subsets.push(subset);
  return subsets;
}

const DECKS = [createAction('ownDeck'), createAction('theirDeck')];

const createDeckPrompt = (next: (position: Position, deck: Seat) => void): Prompt =>
  createPrompt(
    () => DECKS,
    (position, { verb }) =>
      next(position, verb === 'ownDeck' ? position.mover : getOtherSeat(position.mover)),
  );

/** Recon reveals two cards, one at a time. */
export const RECON_REVEAL: Step = createReveal((position, card) => {
  piles.confirmInDeck(getTarget(position), 1 << card);
  piles.forgetTop(getTarget(position));
  position.shown |= 1 << card;
  position.step = countBits(position.shown) < 2 ? RECON_REVEAL : PROMPTS['recon discard'];
});

/** Keyed by the source and the name of the prompt in the reference rules. */
export const PROMPTS = {
  'military discard': createPrompt(pickOpposing, discardBoth),
  'diplomacy discard': createPrompt(pickOwn, discardBoth),
  'force exhaust': createPrompt(pickReady, exhaustBoth),
  'recon deck': createDeckPrompt((position, deck) => {
    piles.refillDeck(position.players[deck], 2);
    position.target = deck;
    position.step = RECON_REVEAL;
  }),
  'recon discard': createPrompt(
    (position) => listTargetPicks(position, position.shown),
    (position, action) => {
      piles.discardFromDeck(getTarget(position), getPickedCards(action));
      piles.setTop(getTarget(position), getLowestBit(position.shown & ~getPickedCards(action)));
      position.shown = 0;
    },
  ),

  'piett stack': createPrompt(
    (position) => listPicks(getMover(position).discard, getNonMover(position).discard),
    (position, action) => {
      const owner = action.own ? getMover(position) : getNonMover(position);
      owner.discard &= ~getPickedCards(action);
      owner.deck |= getPickedCards(action);
      piles.setTop(owner, getLowestBit(getPickedCards(action)));
    },
  ),
  'boba discard': createPrompt(
    (position) => [
      ...pickOpposing(position),
      ...(getMover(position).ready | getNonMover(position).ready ? [SKIP] : []),
    ],
    (position, action): void => {
      discardBoth(position, action);
      startPrompt(position, PROMPTS[action.theirs ? 'boba mayExhaust' : 'boba exhaust']);
    },
  ),
  'boba exhaust': createPrompt(pickReady, exhaustBoth),
  'boba mayExhaust': createPrompt((position) => [...pickReady(position), SKIP], exhaustBoth),
  'vader discard': createPrompt(
    (position) => listPicks(getMover(position).exhausted, getNonMover(position).exhausted),
    (position, action) => {
      if (getPickedCards(action) & CHARACTER_CARDS)
        piles.retireCharacter((action.own ? getMover : getNonMover)(position), getPickedCards(action));
      else discardBoth(position, action);
    },
  ),
  'ig88 deck': createDeckPrompt((position, deck): void => {
    position.target = deck;
    piles.refillDeck(getTarget(position), 2);
    piles.forgetTop(getTarget(position));
    startPrompt(position, PROMPTS['ig88 discard']);
  }),
  'ig88 discard': createPrompt(
    (position) => listTargetPicks(position, getTarget(position).deck),
    (position, action): void => {
      piles.discardFromDeck(getTarget(position), getPickedCards(action));
      startPrompt(position, PROMPTS['ig88 top']);
    },
  ),
  'ig88 top': createPrompt(
    (position) => listTargetPicks(position, getTarget(position).deck),
    (position, action) => piles.setTop(getTarget(position), getLowestBit(getPickedCards(action))),
  ),
  'jabba discard': createPrompt(
    (position) => [...pickOwn(position), SKIP],
    (position, action): void => {
      discardBoth(position, action);
      if (hasRoom(position, getMover(position))) position.step = PROMPTS['jabba play'];
    },
  ),
  'jabba play': createPrompt(
    () => [createAction('play'), SKIP],
    (position, { verb }) => playFromTop(position, Number(verb === 'play')),
  ),

  'chewbacca exhaust': createPrompt(
    (position) => [
      ...listSubsets(getNonMover(position).ready, 2).map((cards) => createAction('pick', 0, cards)),
      SKIP,
    ],
    exhaustBoth,
  ),
  'han search': createPrompt(
    (position) => listPicks(getMover(position).deck, 0),
    (position, action) => {
      piles.takeFromDeck(getMover(position), action.own);
      getMover(position).ready |= action.own;
    },
  ),
  'lando swap': createPrompt(
    (position) => [
      ...listSubsets(getCardsInPlay(getMover(position)), Infinity).map((cards) =>
        createAction('pick', cards),
      ),
      SKIP,
    ],
    (position, action) => {
      discardBoth(position, action);
      playFromTop(position, countBits(action.own));
    },
  ),
  'leia summon': createPrompt(
    (position) => {
      const player = getMover(position);
      const verbs = hasRoom(position, player) ? (['play', 'shuffle'] as const) : (['shuffle'] as const);
      return listBits(player.reserve | player.uncertain).flatMap((card) =>
        verbs.map((verb) => createAction(verb, 1 << card)),
      );
    },
    (position, action) => {
      if (action.verb === 'shuffle') return piles.recruitCharacter(getMover(position), action.own);
      piles.takeFromReserve(getMover(position), action.own);
      getMover(position).ready |= action.own;
    },
  ),
  'luke discard': createPrompt((position) => {
    const [mine, opposing] = [pickOwn(position), pickOpposing(position)];
    return [
      ...mine,
      ...opposing,
      ...mine.flatMap((a) => opposing.map((b) => createAction('pick', a.own, b.theirs))),
    ];
  }, discardBoth),
  'obiwan revive': createPrompt(
    (position) => (hasRoom(position, getMover(position)) ? listPicks(getMover(position).discard, 0) : []),
    (position, action) => {
      getMover(position).discard &= ~action.own;
      getMover(position).ready |= action.own;
    },
  ),
} satisfies Record<string, Prompt>;

const VEERS_REVEAL = createReveal((position, revealed) => {
  const enemy = getNonMover(position);
  piles.discardFromDeck(getMover(position), 1 << revealed);
  for (const card of listBits(getCardsInPlay(enemy))) {
    if (getValueInPlay(enemy, card) < getReadyValue(revealed)) piles.discardFromPlay(enemy, 1 << card);
  }
});

const JABBA_REVEAL = createReveal((position, card) => {
  piles.setTop(getMover(position), card);
  startPrompt(position, PROMPTS['jabba discard']);
});

export const REPICK: Step = { kind: 'repick' };

function startRepick(position: Position, seat: Seat): void {
  position.target = seat;
  position.step = REPICK;
}

type Power = (position: Position) => void;

const createPromptPower = (name: keyof typeof PROMPTS): Power => {
  const prompt = PROMPTS[name];
  return (position) => startPrompt(position, prompt);
};

export const POWERS: Partial<Record<string, Power>> = {
  military: createPromptPower('military discard'),
  diplomacy: createPromptPower('diplomacy discard'),
  recon: createPromptPower('recon deck'),
  force: createPromptPower('force exhaust'),
  boba: createPromptPower('boba discard'),
  ig88: createPromptPower('ig88 deck'),
  jabba: (position) => startReveal(position, position.mover, JABBA_REVEAL),
  palpatine: (position) => startRepick(position, getOtherSeat(position.mover)),
  piett: createPromptPower('piett stack'),
  tarkin: (position) => piles.changeInfluence(position, getNonMover(position), -2),
  vader: createPromptPower('vader discard'),
  veers: (position) => startReveal(position, position.mover, VEERS_REVEAL),
  chewbacca: createPromptPower('chewbacca exhaust'),
  droids: (position) => startRepick(position, position.mover),
  han(position) {
    if (!hasRoom(position, getMover(position))) return;
    piles.refillDeck(getMover(position), 1);
    startPrompt(position, PROMPTS['han search']);
  },
  lando: createPromptPower('lando swap'),
  leia: createPromptPower('leia summon'),
  luke: createPromptPower('luke discard'),
  obiwan: createPromptPower('obiwan revive'),
  yoda: (position) => piles.changeInfluence(position, getMover(position), 1),
};

export const POWER_OF_CARD = mapSeats((seat) => CARD_IDS[seat].map((id) => POWERS[getPowerId(id)]));
