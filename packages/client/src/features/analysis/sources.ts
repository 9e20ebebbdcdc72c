/** Creates the studies that replays and puzzles open. */
import { applyMoveAt, replayToStart, type Position, type Puzzle } from '@evr/bots/puzzles';
import { apply, assertDefined, getWaitingSides, legalMoves, mapSides, type Side } from '@evr/game';
import type { AnalysisOrigin, ReplayStep } from '@evr/protocol';
import type { ViewedReplay } from '../replay-file/index.ts';
import { isExactSetup, toSetup } from './setup.ts';
import { createStudy, type Study } from './study.ts';
import { addAction, getNode, type TreeSelection } from './tree.ts';

type Step = Pick<ReplayStep, 'side' | 'move' | 'events'>;

/** Adds `steps` as the main line. It ends before the first step that is no move, or that has a different outcome. */
function createLineStudy(
  origin: AnalysisOrigin,
  steps: readonly Step[],
  cursor: number,
  bottom: Side,
): Study {
  let selection: TreeSelection = createStudy(origin, bottom);
  for (const { side, move, events } of steps) {
    const next = side && move && addAction(selection, { type: 'move', side, move });
    if (!next) break;
    const eventCount = getNode(selection.tree, selection.cursor).position.events.length;
    const actualEvents = getNode(next.tree, next.cursor).position.events.slice(eventCount);
    if (origin.kind === 'puzzle' && JSON.stringify(actualEvents) !== JSON.stringify(events)) break;
    selection = next;
  }
  return { tree: selection.tree, cursor: Math.max(0, Math.min(cursor, selection.cursor)), bottom };
}

/** `replay` must verify under the current rules. `position` is the number of steps applied. */
export function createReplayStudy(replay: ViewedReplay, position: number, bottom: Side): Study {
  const { options, seed, steps, start } = replay;
  if (!start) {
    const entropy = mapSides(
      (side) => steps.find((step) => step.side === side && step.entropy)?.entropy?.toLowerCase() ?? '',
    );
    return createLineStudy({ kind: 'match', options, seed, entropy }, steps, position, bottom);
  }
  // A link cannot hold a half-made pick or choice, so the line begins after it.
  let state = start;
  let skippedCount = 0;
  for (const { side, move } of steps) {
    if (isExactSetup(state) || !side || !move) break;
    state = apply(state, side, move).state;
    skippedCount++;
  }
  const origin: AnalysisOrigin = state.event
    ? { kind: 'setup', setup: toSetup(state) }
    : { kind: 'match', options, seed, entropy: state.chance.entropy };
  return createLineStudy(origin, steps.slice(skippedCount), position - skippedCount, bottom);
}

/** The main line holds the moves from the puzzle's start to `end`. The start is selected. */
export function createPuzzleStudy({ seed, moves, told }: Puzzle, end: Position, bottom: Side): Study {
  const steps: Step[] = [];
  let position = replayToStart({ seed, moves, told });
  while (position.moves.length < end.moves.length) {
    const before = position;
    const side = assertDefined(getWaitingSides(before.state)[0], 'a side to move');
    const [move, after] = assertDefined(
      legalMoves(before.state, side)
        .map((legal, index) => [legal, applyMoveAt(before, index)] as const)
        .find(([, next]) => end.moves.startsWith(next.moves)),
      'a move that leads to `end`',
    );
    steps.push({ side, move, events: after.events.slice(before.events.length) });
    position = after;
  }
  return createLineStudy({ kind: 'puzzle', seed, moves, told }, steps, 0, bottom);
}
