/** Every version of the rules that this release can play. A match keeps the version that it began with. */
import { viewFor } from '../knowledge/view.ts';
import { apply, endEarly } from '../rules/apply.ts';
import { findLegalMove, legalMoves } from '../rules/legal.ts';
import { createInitialState } from '../rules/setup.ts';

/** The functions needed to play or verify a match. All versions share the types of state, view and event. */
export interface Rules {
  readonly version: number;
  readonly createInitialState: typeof createInitialState;
  readonly legalMoves: typeof legalMoves;
  readonly findLegalMove: typeof findLegalMove;
  readonly apply: typeof apply;
  readonly endEarly: typeof endEarly;
  readonly viewFor: typeof viewFor;
}

const FIRST: Rules = { version: 1, createInitialState, legalMoves, findLegalMove, apply, endEarly, viewFor };

/** Oldest first. Add a version at the end, and never remove one: stored matches depend on it. */
export const RULE_VERSIONS: [Rules, ...Rules[]] = [FIRST];

/** Returns undefined for an unknown `version`, which means that a newer release created the match. */
export const findRules = (version: number): Rules | undefined => RULE_VERSIONS[version - 1];

/** The rules that a new match begins with. */
export const getLatestRules = (): Rules => RULE_VERSIONS.at(-1) ?? FIRST;
