export {
  pauseBackgroundQueries,
  resumeBackgroundQueries,
  useBackgroundQueriesEnabled,
} from './background-queries.ts';
export { callApi, setGuestName } from './client.ts';
export { ApiError, formatError, getErrorCode, isTransientError, overrideErrorTexts } from './errors.ts';
export { sendRequest } from './http.ts';
export { ensureSession, restoreSession, signOutLocally, wasSessionRestored } from './identity.ts';
export { PAGE_BY_OFFSET, PAGE_SIZE, pageByCursor, removeDuplicates } from './paging.ts';
export { serverDownStore } from './probe.ts';
export { setApiData, useApiPages, useApiQuery } from './queries.ts';
export { invalidateQueries, queryClient } from './query-client.ts';
export {
  clearSession,
  dismissLostSession,
  getSession,
  setSession,
  subscribeToSession,
  useLostSession,
  useUser,
  type LostSession,
} from './session.ts';
export { getSite, useSite } from './site.ts';
export { getSocket, sendSocketRequest, subscribeToConnect, useConnection } from './socket.ts';
export { useOnlineChanges } from './useOnlineChanges.ts';
export { useServerSync } from './useServerSync.ts';
