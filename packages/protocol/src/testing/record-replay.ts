import {
  computeCommitment,
  DEFAULT_OPTIONS,
  getLatestRules,
  pickRandom,
  createSeededRandom,
  getWaitingSides,
  type MatchOptions,
} from '@evr/game';
import { REPLAY_FORMAT, REPLAY_FORMAT_VERSION, type Replay, type ReplayStep } from '../replay.ts';

/** A match of random moves, as the server would record it. After `resignAfter` moves, the Empire resigns. */
export function recordReplay(
  number: number,
  {
    options = DEFAULT_OPTIONS,
    resignAfter = Infinity,
  }: { options?: MatchOptions; resignAfter?: number } = {},
): Replay {
  const { version, createInitialState, legalMoves, apply, endEarly } = getLatestRules();
  const random = createSeededRandom(number);
  const generateHex = () => Array.from({ length: 8 }, () => random().toString(16).padStart(8, '0')).join('');
  const seed = generateHex();
  const steps: ReplayStep[] = [];
  let state = createInitialState(options, seed);
  while (!state.result) {
    const side = steps.length < resignAfter ? pickRandom(random, getWaitingSides(state)) : null;
    const move = side && pickRandom(random, legalMoves(state, side));
    const chance = move?.type === 'characters' ? { entropy: generateHex() } : {};
    const next =
      side && move
        ? apply(state, side, move, chance)
        : endEarly(state, { winner: 'rebels', reason: 'resign' });
    steps.push({ version: steps.length + 2, side, move, ...chance, events: next.events });
    state = next.state;
  }
  const replay: Replay = {
    format: REPLAY_FORMAT,
    formatVersion: REPLAY_FORMAT_VERSION,
    rulesVersion: version,
    id: `match${number}`,
    createdAt: '2026-01-01T12:00:00.000Z',
    finishedAt: '2026-01-01T12:10:00.000Z',
    options,
    seats: { empire: { name: 'Åsa "}{"', kind: 'guest' }, rebels: { name: 'Bo', kind: 'guest' } },
    seed,
    commitment: computeCommitment(seed),
    result: state.result,
    steps,
  };
  return JSON.parse(JSON.stringify(replay));
}
