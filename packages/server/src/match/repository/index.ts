/** MatchRepository: all queries of the `matches` and `entries` tables. Each function takes a database or transaction. */
export * from './lists.ts';
export * from './lookups.ts';
export * from './opponents.ts';
export * from './summaries.ts';
export * from './transfer-seats.ts';
