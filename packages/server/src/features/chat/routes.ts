import { sayMessageSchema } from '@evr/protocol';
import { defineRoute, type Route } from '../../platform/route.ts';
import { defineMessage, requireUser, type Message } from '../../platform/sockets/message.ts';
import type { Services } from '../feature.ts';
import type { ChatService } from './chat-service.ts';

export function createChatRoutes(chat: ChatService, { matches }: Services<'matches'>): Route[] {
  return [
    defineRoute('GET /matches/:id/chat', async ({ params, user, query }) => ({
      lines: await chat.listLines(await matches.read(params.id), user, query.before),
    })),
    defineRoute('POST /matches/:id/chat', ({ params, user, body, saveResponse }) =>
      chat.postLine(params.id, user, body, saveResponse),
    ),
  ];
}

export function createChatMessageHandlers(chat: ChatService): Message[] {
  return [
    defineMessage(
      'say',
      sayMessageSchema,
      async (socket, request, reply) => {
        reply(await chat.postLine(request.match, requireUser(socket), request));
      },
      { visitors: true },
    ),
  ];
}
