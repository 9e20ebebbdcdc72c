/** Measures the CPU time saved by skipping boardgame.io's unused hooks. */
import { createRequire } from 'node:module';
import {
  createGame,
  DEFAULT_OPTIONS,
  createInitialState,
  toPlayerId,
  getEngine,
  getLatestRules,
  type Engine,
} from '@evr/game';
import type * as Internal from 'boardgame.io/internal';
import { createRange } from './clients.ts';
import { printTable, formatMedianRange } from './statistics.ts';
import { countMoves, createRecordings } from './recordings.ts';

// Node.js cannot import the directory `boardgame.io/internal` as an ES module.
const { CreateGameReducer, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
) as typeof Internal;

const ROUNDS = 7;
const WARM_UP_ROUNDS = 2;

const engine = getEngine(getLatestRules());
const game = ProcessGameConfig(createGame(DEFAULT_OPTIONS, ''));
const reduce = CreateGameReducer({ game });

const dispatchPlain: Engine['dispatch'] = (before, side, move) =>
  reduce(before, {
    type: 'MAKE_MOVE',
    payload: { type: move.type, args: [move], playerID: toPlayerId(side) },
  });

export async function runReducerBenchmark(): Promise<void> {
  const recordings = createRecordings(50);
  function measureCpuPerMove(dispatch: Engine['dispatch']): number {
    const before = process.cpuUsage();
    for (const { options, seed, moves } of recordings) {
      const start = engine.start(createInitialState(options, seed));
      const end = moves.reduce((state, { side, move }) => dispatch(state, side, move), start);
      if (!end.G.state.result) throw new Error('A recorded match did not reach its end.');
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / countMoves(recordings);
  }
  const rounds = createRange(WARM_UP_ROUNDS + ROUNDS)
    .map(() => ({ plain: measureCpuPerMove(dispatchPlain), ours: measureCpuPerMove(engine.dispatch) }))
    .slice(WARM_UP_ROUNDS);
  printTable(`The reducer alone, on Node.js ${process.versions.node}`, {
    'CPU a move, µs': {
      plain: formatMedianRange(rounds.map(({ plain }) => plain)),
      'with shortcuts': formatMedianRange(rounds.map(({ ours }) => ours)),
      ratio: formatMedianRange(rounds.map(({ plain, ours }) => ours / plain)),
    },
  });
}
