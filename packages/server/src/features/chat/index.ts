import { formatTimestamps, type UserDataHooks } from '../../platform/users/user-data.ts';
import type { Feature } from '../feature.ts';
import { ChatService, type Dependencies } from './chat-service.ts';
import { createChatMessageHandlers, createChatRoutes } from './routes.ts';
import { erasePage } from '../../platform/users/erase-page.ts';
import { readPages } from '../../platform/users/export-pages.ts';

export type { ChatService };
export { findLines, insertLine, selectLines, type Authors } from './repository.ts';

const userData: UserDataHooks = {
  export(db, id) {
    const lines = db.selectFrom('chat').select(['match_id as match', 'text', 'phrase', 'at']);
    return { chat: readPages(lines.where('user_id', '=', id), 'seq', formatTimestamps) };
  },
  merge: (transaction, { guestId, accountId, leftMatchIds }) =>
    transaction
      .updateTable('chat')
      .set({ user_id: accountId })
      .where('user_id', '=', guestId)
      .$if(leftMatchIds.length > 0, (query) => query.where('match_id', 'not in', leftMatchIds))
      .execute(),
  erasePage: (db, id) => erasePage(db, 'chat', 'seq', id),
};

export function createChatFeature(services: Dependencies): Feature & { chat: ChatService } {
  const chat = new ChatService(services);
  return {
    name: 'chat',
    chat,
    routes: createChatRoutes(chat, services),
    messages: createChatMessageHandlers(chat),
    subscriptions: {
      chat: (matchId, seq) => chat.deliverNewLine(matchId, seq),
      gap: () => chat.deliverMissedLines(),
    },
    periodicTasks: services.storage.shared ? [[5, () => chat.recordCheckpoint()]] : [],
    userData,
  };
}
