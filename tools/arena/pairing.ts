import { mapSides, type GameState, type Move, type Side } from '@evr/game';
import { playMatch, type MatchConfig } from './match.ts';
import type { Player } from './players.ts';

interface Pairing extends Omit<MatchConfig, 'players' | 'onMove'> {
  readonly players: readonly [Player, Player];
  readonly matches: number;
  readonly onMove?: (playerIndex: 0 | 1, before: GameState, side: Side, move: Move) => void;
}

export interface Score {
  readonly wins: number;
  readonly matches: number;
  /** Each player's mean CPU time per match. */
  readonly cpuMs: readonly [number, number];
}

/** Each seed is played twice, with the sides swapped. */
export function playPairing({ players, matches, seed, onMove, ...config }: Pairing): Score {
  const score = { wins: 0, matches, cpuMs: [0, 0] as [number, number] };
  for (let match = 0; match < matches; match++) {
    const firstSide = match % 2 === 0 ? 'rebels' : 'empire';
    const getIndex = (side: Side): 0 | 1 => (side === firstSide ? 0 : 1);
    const { result } = playMatch({
      ...config,
      players: mapSides((side) => players[getIndex(side)]),
      seed: seed + Math.floor(match / 2),
      onMove(before, side, move, cpuMs) {
        score.cpuMs[getIndex(side)] += cpuMs / matches;
        onMove?.(getIndex(side), before, side, move);
      },
    });
    score.wins += Number(result?.winner === firstSide);
  }
  return score;
}

const Z_95 = 1.96;

/** The 95% Wilson score interval, which stays valid for proportions near 0 and 1. */
export function computeWilsonInterval(wins: number, matches: number): [low: number, high: number] {
  const middle = (wins + Z_95 ** 2 / 2) / (matches + Z_95 ** 2);
  const halfWidth =
    (Z_95 / (matches + Z_95 ** 2)) * Math.sqrt((wins * (matches - wins)) / matches + Z_95 ** 2 / 4);
  return [middle - halfWidth, middle + halfWidth];
}

const formatPercent = (fraction: number): string => `${(fraction * 100).toFixed(1)}%`;

export function formatScore(name: string, { wins, matches, cpuMs }: Score): string {
  const interval = computeWilsonInterval(wins, matches).map(formatPercent).join(' to ');
  const cpu = cpuMs.map((ms) => ms.toFixed(1)).join(' and ');
  return `${name.padEnd(24)} ${wins}/${matches} ${formatPercent(wins / matches)} (95%: ${interval}), CPU per match ${cpu} ms`;
}
