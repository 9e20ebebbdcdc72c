/** A finished match in under 1 KB: its seed and moves. `unpackMatch` recomputes the rest with the rules. */
import { STYLES } from '@evr/bots/campaign';
import { SIDES, type GameState, type Move, type Result, type Rules, type Side } from '@evr/game';
import { BOT_LEVELS, optionsSchema, resultSchema, type ReplayStep } from '@evr/protocol';
import { getInitialState, getMatchRules, collapseSteps, type LocalMatch } from './match.ts';

export interface PackedMatch extends Omit<LocalMatch, 'steps' | 'state'> {
  readonly format: 1;
  readonly seed: string;
  /** The results of `encodeMove`. */
  readonly moves: readonly number[];
  readonly result: Result;
}

function getMoveKey(move: Move): string {
  const fields = Object.entries(move).filter(([, value]) => value !== undefined);
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Sorted, so that stored matches do not depend on the order in which the rules list moves. */
const getSortedLegalMoves = (rules: Rules, state: GameState, side: Side): Move[] =>
  [...rules.legalMoves(state, side)].sort((a, b) => (getMoveKey(a) < getMoveKey(b) ? -1 : 1));

/** Returns 2 × the move's index in `getSortedLegalMoves`, plus 1 for the Rebels, or null if it is illegal. */
export function encodeMove(rules: Rules, state: GameState, side: Side, move: Move): number | null {
  const index = getSortedLegalMoves(rules, state, side).findIndex(
    (legal) => getMoveKey(legal) === getMoveKey(move),
  );
  return index < 0 ? null : 2 * index + SIDES.indexOf(side);
}

/** The inverse of `encodeMove`. Returns null if `code` is not a legal move in `state`. */
export function decodeMove(rules: Rules, state: GameState, code: number): { side: Side; move: Move } | null {
  const side = code % 2 === 0 ? 'empire' : 'rebels';
  const move = getSortedLegalMoves(rules, state, side)[Math.floor(code / 2)];
  return move ? { side, move } : null;
}

/** Returns null if replaying `match.steps` does not produce `match.state`. */
function encodeMoves(match: LocalMatch): number[] | null {
  const rules = getMatchRules(match);
  const moves: number[] = [];
  let state = getInitialState(match);
  for (const { side, move } of match.steps) {
    if (side && move) {
      const code = encodeMove(rules, state, side, move);
      if (code === null) return null;
      moves.push(code);
      state = rules.apply(state, side, move).state;
    } else if (match.state.result) state = rules.endEarly(state, match.state.result).state;
  }
  return JSON.stringify(state) === JSON.stringify(match.state) ? moves : null;
}

export function packMatch(match: LocalMatch): PackedMatch {
  const { id, rulesVersion, createdAt, changedAt, setup, bot, start, practice, standIn, state } = match;
  if (!state.result) throw new Error('packMatch requires a finished match, but state.result is null');
  const moves = encodeMoves(match);
  // The moves cannot be replayed, so only the log and the final state are stored.
  if (!moves) return packMatch(collapseSteps(match));
  const metadata = { id, rulesVersion, createdAt, changedAt, setup, bot, start, practice, standIn };
  return { format: 1, ...metadata, seed: state.chance.seed, moves, result: state.result };
}

/** Returns null if a move is illegal, the result differs, or this release lacks `rulesVersion`. */
export function unpackMatch(packed: PackedMatch): LocalMatch | null {
  const { id, rulesVersion, createdAt, changedAt, setup, bot, start, practice, standIn, seed, result } =
    packed;
  try {
    const rules = getMatchRules(packed);
    const steps: ReplayStep[] = [];
    let state = start?.state ?? rules.createInitialState(setup.options, seed);
    for (const encodedMove of packed.moves) {
      const decoded = decodeMove(rules, state, encodedMove);
      if (!decoded) return null;
      const { side, move } = decoded;
      const after = rules.apply(state, side, move);
      steps.push({ version: steps.length + 1, side, move, events: after.events });
      state = after.state;
    }
    if (!state.result && result.reason === 'resign') {
      const after = rules.endEarly(state, result);
      steps.push({ version: steps.length + 1, side: null, move: null, events: after.events });
      state = after.state;
    }
    if (state.result?.winner !== result.winner) return null;
    return { id, rulesVersion, createdAt, changedAt, setup, bot, start, practice, standIn, steps, state };
  } catch {
    return null;
  }
}

const isDate = (value: unknown): boolean => typeof value === 'string' && !Number.isNaN(Date.parse(value));

/** Validates the fields that are read without unpacking. `data` may come from a link or another release. */
export function isPackedMatch(data: unknown): data is PackedMatch {
  const { format, id, createdAt, changedAt, setup, bot, seed, moves, result } = (data ??
    {}) as Partial<PackedMatch>;
  return (
    format === 1 &&
    typeof id === 'string' &&
    /^[0-9a-f]{12}$/.test(id) &&
    typeof seed === 'string' &&
    isDate(createdAt) &&
    isDate(changedAt) &&
    Array.isArray(moves) &&
    optionsSchema.safeParse(setup?.options).success &&
    resultSchema.safeParse(result).success &&
    (bot === null ||
      (bot !== undefined &&
        SIDES.includes(bot.side) &&
        BOT_LEVELS.includes(bot.level) &&
        (bot.style === undefined || STYLES.includes(bot.style))))
  );
}
