/** A third-party program. It compiles only if the package ships types, and runs only if it exports the game. */
export const CONSUMER = `
import { createGame, generateSeed, createInitialState, legalMoves, type Move } from 'empire-vs-rebellion';

const options = { targetVp: 7, reshuffle: 'whenEmpty' } as const;
const game = createGame(options, generateSeed());
const moves: readonly Move[] = legalMoves(createInitialState(options, generateSeed()), 'empire');
// @ts-expect-error There is no such side.
export const wrongSide = () => legalMoves(createInitialState(options, generateSeed()), 'smugglers');
// @ts-expect-error The definition has boardgame.io's type.
export const wrongField = game.noSuchField;

const phases = Object.keys(game.phases ?? {}).join();
if (phases !== 'setup,planning,clash,dominance' || moves.length !== 70) throw new Error('Not the game.');
`;
