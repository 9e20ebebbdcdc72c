import blossom from 'edmonds-blossom-fixed';

/** Two vertices that may be paired, and the cost of pairing them. */
export type Edge = [one: number, other: number, cost: number];

/** Bounds the backtracking in `canPairFurtherRounds`, which is exponential in the worst case. */
const MAX_SEARCH_STEPS = 5_000;

/** Returns a minimum-cost perfect matching as a subset of `edges`, in their order, or null if none exists. */
export function findMinCostMatching(vertices: number, edges: readonly Edge[]): Edge[] | null {
  const maxCost = edges.reduce((maximum, [, , cost]) => Math.max(maximum, cost), 0);
  const partners = blossom(
    edges.map(([first, other, cost]) => [first, other, maxCost + 1 - cost]),
    true,
  );
  const chosen = edges.filter(([first, other]) => partners[first] === other);
  return chosen.length * 2 === vertices ? chosen : null;
}

/**
 * Whether `edges` contain `rounds` disjoint perfect matchings. Returns true if the search exceeds `MAX_SEARCH_STEPS`.
 */
export function canPairFurtherRounds(vertices: number, edges: readonly Edge[], rounds: number): boolean {
  const unused = Array.from({ length: vertices }, () => new Set<number>());
  for (const [first, other] of edges) unused[Math.min(first, other)]?.add(Math.max(first, other));
  let steps = 0;

  function searchMatchings(unmatched: readonly number[], roundsLeft: number): boolean {
    if (roundsLeft === 0 || ++steps > MAX_SEARCH_STEPS) return true;
    const [first, ...others] = unmatched;
    if (first === undefined) return searchMatchings([...unused.keys()], roundsLeft - 1);
    return others.some((partner) => {
      if (!unused[first]?.delete(partner)) return false;
      const fits = searchMatchings(
        others.filter((vertex) => vertex !== partner),
        roundsLeft,
      );
      unused[first].add(partner);
      return fits;
    });
  }
  return searchMatchings([...unused.keys()], rounds);
}
