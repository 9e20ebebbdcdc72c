import type { ChatLine, Match, Presence, Update } from '@evr/protocol';
import { recordEvents, recordMatchSnapshot } from '../../../features/fairness/index.ts';
import { callApi, getSocket, sendSocketRequest, subscribeToConnect } from '../../../api/index.ts';
import { subscribeToResume } from '../../../base/browser/resume.ts';
import type { MatchConnection } from './connection.ts';

/** Hashing a whole history is slow, so it waits until the table has rendered. */
const DIGEST_DELAY_MS = 500;

/** A `MatchConnection` over the shared socket. It records received events for the fairness check. */
export function createSocketConnection(id: string): MatchConnection {
  let you: Match['you'] = null;

  function recordMatch(match: Match): void {
    you = match.you;
    recordMatchSnapshot(match);
  }

  return {
    listen(listeners) {
      const socket = getSocket();
      const handleUpdate = (update: Update): void => {
        if (update.match !== id) return;
        listeners.onUpdate(update);
        recordEvents(id, you ?? 'spectator', [update]);
      };
      const handleMatch = (match: Match): void => {
        if (match.id !== id) return;
        recordMatch(match);
        listeners.onMatch(match);
      };
      const handlePresence = (presence: Presence): void =>
        void (presence.match === id && listeners.onPresence(presence));
      const handleChat = (line: ChatLine): void => void (line.match === id && listeners.onChat(line));
      socket
        .on('update', handleUpdate)
        .on('match', handleMatch)
        .on('presence', handlePresence)
        .on('chat', handleChat);
      socket.on('disconnect', listeners.onClose);
      const unsubscribers = [
        subscribeToConnect(listeners.onOpen),
        subscribeToResume(() => socket.connected && listeners.onOpen()),
      ];
      return () => {
        socket
          .off('update', handleUpdate)
          .off('match', handleMatch)
          .off('presence', handlePresence)
          .off('chat', handleChat);
        socket.off('disconnect', listeners.onClose);
        for (const stop of unsubscribers) stop();
        if (socket.connected) socket.emit('unwatch', {}, () => undefined);
      };
    },

    async watch() {
      const watching = await sendSocketRequest('watch', { match: id });
      recordMatch(watching.match);
      return watching;
    },

    async fetchHistory() {
      const viewer = you;
      const history = await callApi('GET /matches/:id/events', { params: { id } });
      // Events first received after the end are no evidence for the fairness check.
      const hasEnded = history.entries.some(({ events }) => events.some(({ type }) => type === 'ended'));
      if (!hasEnded && viewer === you)
        setTimeout(() => recordEvents(id, viewer ?? 'spectator', history.entries), DIGEST_DELAY_MS);
      return history;
    },

    fetchChat: () => callApi('GET /matches/:id/chat', { params: { id } }).then(({ lines }) => lines),

    sendMove: (request) => sendSocketRequest('move', { ...request, match: id }),
  };
}
