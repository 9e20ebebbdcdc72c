import { findRules, type Rules } from '@evr/game';
import { ApiError } from '../platform/api-error.ts';

/**
 * Returns the rules for `version`. Throws `newerRules` if this node lacks them, as during an upgrade or after a
 * downgrade.
 */
export function requireRules(version: number): Rules {
  const rules = findRules(version);
  if (rules) return rules;
  throw new ApiError(
    'newerRules',
    `This match has rules version ${version}, which needs a newer release of the server.`,
  );
}
