import { assertDefined } from '@evr/game';
import { indexHistories, isPlaying, getOpponent, type Competition, type Draw } from './competition.ts';
import { findMinCostMatching, canPairFurtherRounds, type Edge } from './matching.ts';
import { shouldPlayEmpire, computeSideCost, getSideRecord, type SideRecord } from './sides.ts';
import { computeStandings } from './standings.ts';

/**
 * Matching takes cubic time, so a large field is split by rank into sections of at least this size. A section larger
 * than twice the maximum round count always has a perfect matching (Dirac's theorem).
 */
const MIN_SECTION_SIZE = 44;
/** Only in a field up to this size can a pairing leave a later round with no repeat-free pairing. */
const MAX_LOOKAHEAD_FIELD = 16;
const MAX_LOOKAHEAD_MATCHINGS = 24;

/** Lexicographic weights: each dominates all later ones. */
const COST = { score: 1e9, sides: 1e5, block: 1e4, rank: 1 };
const MAX_SIDE_COST = 200;

interface Player {
  id: string;
  points: number;
  met: ReadonlySet<string | undefined>;
  byes: number;
  sides: SideRecord;
}

/** Whether either of two players has blocked the other. */
export type BlockPredicate = (first: string, other: string) => boolean;

function rankPlayers(competition: Competition): Player[] {
  const getHistory = indexHistories(competition);
  return computeStandings(competition)
    .filter(isPlaying)
    .map(({ id, points }) => ({
      id,
      points,
      met: new Set(getHistory(id).map((pairing) => getOpponent(pairing, id))),
      byes: getHistory(id).filter(({ outcome }) => outcome === 'bye').length,
      sides: getSideRecord(getHistory(id), id),
    }));
}

function buildEdges(players: readonly Player[], isBlocked: BlockPredicate): Edge[] {
  const edges: Edge[] = [];
  players.forEach((first, upper) => {
    const halfGroup = Math.floor(players.filter(({ points }) => points === first.points).length / 2);
    players.forEach((other, lower) => {
      if (lower <= upper || first.met.has(other.id)) return;
      const gap = 2 * (first.points - other.points);
      // Within a score group, the top half meets the bottom half. Across groups, the closest ranks meet.
      const distance = lower - upper - (gap === 0 ? halfGroup : 0);
      const sides = Math.max(
        -MAX_SIDE_COST,
        Math.min(MAX_SIDE_COST, computeSideCost(first.sides, other.sides)),
      );
      const cost =
        COST.score * gap ** 2 +
        COST.sides * sides +
        COST.block * Number(isBlocked(first.id, other.id)) +
        COST.rank * Math.abs(distance);
      edges.push([upper, lower, cost]);
    });
  });
  return edges;
}

/** The edges available after this round. The bye is an extra vertex that each player may be matched with once. */
function buildRemainingEdges(
  players: readonly Player[],
  edges: readonly Edge[],
  bye: Player | undefined,
): Edge[] {
  if (!bye) return [...edges];
  const [byePlayerVertex, byeVertex] = [players.length, players.length + 1];
  return edges.concat(
    players.flatMap((player, index): Edge[] => (player.met.has(bye.id) ? [] : [[index, byePlayerVertex, 0]])),
    players.flatMap((player, index): Edge[] => (player.byes > 0 ? [] : [[index, byeVertex, 0]])),
  );
}

/** The cheapest matching that keeps the later rounds pairable, or the cheapest overall if none is found. */
function* pairSection(
  players: readonly Player[],
  isBlocked: BlockPredicate,
  later: { rounds: number; bye: Player | undefined },
): Generator<void, Edge[] | null> {
  const edges = buildEdges(players, isBlocked);
  yield;
  const best = findMinCostMatching(players.length, edges);
  if (!best || players.length > MAX_LOOKAHEAD_FIELD) return best;

  const excludeEdges = (dropped: readonly Edge[]): Edge[] => edges.filter((edge) => !dropped.includes(edge));
  const vertices = players.length + (later.bye ? 2 : 0);
  const allowsFurtherRounds = (chosen: readonly Edge[]): boolean =>
    canPairFurtherRounds(
      vertices,
      buildRemainingEdges(players, excludeEdges(chosen), later.bye),
      later.rounds,
    );
  // Breadth-first search over sets of excluded edges.
  const exclusions: Edge[][] = [[]];
  for (let index = 0; index < MAX_LOOKAHEAD_MATCHINGS && index < exclusions.length; index++) {
    if (index > 0) yield;
    const excluded = exclusions[index] ?? [];
    const matching = index === 0 ? best : findMinCostMatching(players.length, excludeEdges(excluded));
    if (matching && allowsFurtherRounds(matching)) return matching;
    exclusions.push(...(matching ?? []).toReversed().map((edge) => [...excluded, edge]));
  }
  return best;
}

function splitIntoSections(players: readonly Player[]): Player[][] {
  const count = Math.max(1, Math.floor(players.length / MIN_SECTION_SIZE));
  const getSectionStart = (section: number): number => 2 * Math.round((section * players.length) / count / 2);
  return Array.from({ length: count }, (_, section) =>
    players.slice(getSectionStart(section), getSectionStart(section + 1)),
  );
}

/** The next round, or null if it cannot be paired without a repeat. It yields before each section. */
export function* drawSwiss(
  competition: Competition,
  isBlocked: BlockPredicate,
  laterRounds: number,
): Generator<void, Draw | null> {
  const ranked = rankPlayers(competition);
  if (ranked.length < 2) return null;
  const lowestFirst = ranked.toReversed().sort((first, other) => first.byes - other.byes);

  byes: for (const bye of ranked.length % 2 === 0 ? [undefined] : lowestFirst) {
    const tables: Draw = [];
    for (const section of splitIntoSections(ranked.filter((player) => player !== bye))) {
      yield;
      const pairs = yield* pairSection(section, isBlocked, { rounds: laterRounds, bye });
      if (!pairs) continue byes;
      for (const [upper, lower] of pairs) {
        const [first, other] = [
          assertDefined(section[upper], 'a player'),
          assertDefined(section[lower], 'a player'),
        ];
        const inOrder = shouldPlayEmpire(first.sides, other.sides, tables.length + competition.round);
        tables.push(inOrder ? [first.id, other.id] : [other.id, first.id]);
      }
    }
    return bye ? [...tables, [bye.id]] : tables;
  }
  return null;
}
