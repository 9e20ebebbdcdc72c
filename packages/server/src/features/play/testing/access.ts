import {
  arrangeFinishedMatch,
  arrangeRunningMatch,
  OWNER_ONLY,
  type AccessCases,
} from '../../../testing/access.ts';
import { createRunningMatch } from '../../../testing/accounts.ts';

async function arrangeMove(users) {
  const { id, path } = await arrangeRunningMatch(users);
  const { legalMoves, version } = await users.owner.get(path);
  return { id, body: { move: legalMoves[0], version } };
}

async function arrangeAbandonedMatch({ owner, partner }, node) {
  const match = await createRunningMatch(owner, partner, { clock: 'steady' });
  const disconnect = node.context.presence.trackConnection(match.id, 'empire', 'lingers');
  await node.passTime(180_000);
  disconnect();
  return match;
}

export const ACCESS_CASES: AccessCases = {
  'GET /matches/:id': { arrange: arrangeRunningMatch },
  'POST /matches/:id/join': { arrange: ({ owner }) => owner.post('/matches') },
  'POST /matches/:id/moves': { arrange: arrangeMove, statuses: OWNER_ONLY },
  'POST /matches/:id/resign': { arrange: arrangeRunningMatch, statuses: OWNER_ONLY },
  'POST /matches/:id/abort': { arrange: arrangeRunningMatch, statuses: OWNER_ONLY },
  'POST /matches/:id/claim': { arrange: arrangeAbandonedMatch, statuses: OWNER_ONLY },
  'POST /matches/:id/rematch': { arrange: arrangeFinishedMatch, statuses: OWNER_ONLY },
  'DELETE /matches/:id/rematch': { arrange: arrangeFinishedMatch, statuses: OWNER_ONLY },
  'GET /matches/:id/events': { arrange: arrangeRunningMatch },
  'GET /matches/:id/presence': { arrange: arrangeRunningMatch },
  'GET /matches/:id/replay': { arrange: arrangeFinishedMatch },
  'message watch': { arrange: arrangeRunningMatch },
  'message unwatch': {},
  'message move': { arrange: arrangeMove, statuses: { nobody: 401, ...OWNER_ONLY } },
};
