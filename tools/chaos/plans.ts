import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';

export const USAGE = `Usage: npm run chaos -- [options]

Plays matches, series and tournaments against a site of its own on loopback, breaks it, and checks what was stored.
To fill the disk it mounts a tmpfs, which takes root on Linux. Otherwise that fault is left out.

  --nodes N     1 runs on SQLite; more need PostgreSQL and Redis installed (default 1)
  --matches N   matches at once, besides the tournaments (default 200)
  --kills N     times that a node gets kill -9; each other fault comes with every fourth (default 20)
  --moves N     plays until so many moves are acknowledged, and spreads the faults over them
  --rounds N    rounds of a 64-player Swiss that runs meanwhile (default 6)
  --short       10 matches and 2 kills, on one node and at the same time on two, with 2 rounds on two
  --seed N      for the players' choices and the order of the faults (default: random)`;

export interface Plan {
  nodes: number;
  matches: number;
  kills: number;
  /** With 0 the run ends after its last fault. */
  moves: number;
  seed: number;
  /** Rounds of the 64-player Swiss; 0 disables it. */
  rounds: number;
  /** Maximum duration of a suspension or a full disk. */
  maxOutageMs: number;
  thinkMs: number;
}

/** Returns an empty list for `--help`. */
export function readPlans(): Plan[] {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const numbers = { nodes: text, matches: text, kills: text, moves: text, rounds: text, seed: text };
  const { values } = parseArgs({ options: { ...numbers, short: flag, help: flag } });
  const parseNumber = (name: keyof typeof numbers, fallback: number): number => {
    const given = values[name];
    if (given !== undefined && !/^[1-9]\d{0,8}$/.test(given))
      throw new Error(`--${name} takes a number from 1.`);
    return Number(given ?? fallback);
  };
  if (values.help) return [];
  const { short } = values;
  const seed = parseNumber('seed', randomInt(1, 1e6));
  return (short && !values.nodes ? [1, 2] : [parseNumber('nodes', 1)]).map((nodes) => ({
    nodes,
    matches: parseNumber('matches', short ? 10 : 200),
    kills: parseNumber('kills', short ? 2 : 20),
    moves: parseNumber('moves', 0),
    seed,
    rounds: parseNumber('rounds', !short ? 6 : nodes > 1 ? 2 : 0),
    // 15 s exceeds every server timeout.
    maxOutageMs: short ? 0 : 15_000,
    // Think time keeps a short run from starving concurrent tests of CPU.
    thinkMs: short ? 200 : 0,
  }));
}
