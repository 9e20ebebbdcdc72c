import { useEffect } from 'react';
import { invalidateQueries } from './query-client.ts';
import { getSocket, subscribeToConnect } from './socket.ts';

let observerCount = 0;
let unsubscribe: (() => void) | undefined;

const invalidateOnlineReads = (): void =>
  invalidateQueries(
    'GET /online',
    'GET /online/count',
    'GET /bots/online',
    'GET /me/friends',
    'GET /users/:username/relation',
  );

function subscribeToOnline(): () => void {
  const socket = getSocket();
  socket.on('onlineChange', invalidateOnlineReads);
  const stopFollowing = subscribeToConnect(() => socket.emit('online', { follow: true }, () => undefined));
  return () => {
    stopFollowing();
    socket.off('onlineChange', invalidateOnlineReads);
    if (socket.connected) socket.emit('online', { follow: false }, () => undefined);
  };
}

/** While the component is mounted, the reads that show who is online are refetched when that changes. */
export function useOnlineChanges(): void {
  useEffect(() => {
    if (observerCount++ === 0) unsubscribe = subscribeToOnline();
    return () => {
      if (--observerCount === 0) unsubscribe?.();
    };
  }, []);
}
