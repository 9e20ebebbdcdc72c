import { arrangeRunningMatch, type AccessCases } from '../../../testing/access.ts';

const arrangeChatLine = async (users) => ({ ...(await arrangeRunningMatch(users)), body: { text: 'Hello' } });

export const ACCESS_CASES: AccessCases = {
  'GET /matches/:id/chat': { arrange: arrangeRunningMatch },
  'POST /matches/:id/chat': { arrange: arrangeChatLine },
  'message say': { arrange: arrangeChatLine, statuses: { nobody: 401 } },
};
