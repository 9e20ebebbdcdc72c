import { expectChallengeMatch } from '../../shell/inbox/auto-navigation.ts';
import { callApi } from '../../api/index.ts';
import { getUnratedReason, type Terms } from './challenge-terms.ts';

export function sendChallenge(user: string, terms: Terms, isAccount: boolean): Promise<unknown> {
  const rated = terms.rated && !getUnratedReason(terms.clock, isAccount);
  expectChallengeMatch(terms);
  return callApi('POST /challenges', { body: { ...terms, user, rated } }, { guest: true });
}
