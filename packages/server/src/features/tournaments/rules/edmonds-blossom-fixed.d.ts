declare module 'edmonds-blossom-fixed' {
  /** Computes a maximum-weight matching. Returns each vertex's partner, or -1. */
  export default function blossom(
    edges: [one: number, other: number, weight: number][],
    maxCardinality: boolean,
  ): number[];
}
