import { moveMessageSchema, watchMessageSchema } from '@evr/protocol';
import { z } from 'zod';
import type { ChatService } from '../chat/index.ts';
import { ApiError } from '../../platform/api-error.ts';
import { defineMessage, requireUser, type Message } from '../../platform/sockets/message.ts';
import type { Broadcaster } from '../live/index.ts';
import { serializeMatch } from '../../match/serialize.ts';
import type { Services } from '../feature.ts';

export type MessageDependencies = Services<'matches' | 'matchPresence' | 'heartbeat'> & {
  broadcaster: Broadcaster;
  chat: ChatService;
};

export function createMatchMessages({
  matches,
  broadcaster,
  matchPresence,
  chat,
  heartbeat,
}: MessageDependencies): Message[] {
  return [
    defineMessage(
      'move',
      moveMessageSchema,
      async (socket, request, reply) => {
        const { version } = await matches.submitMove(request.match, requireUser(socket), request);
        reply({ version });
      },
      { urgent: true, visitors: true },
    ),

    defineMessage(
      'watch',
      watchMessageSchema,
      async (socket, { match: id }, reply) => {
        const attempt = ++socket.data.watchCount;
        const release = matches.pin(id);
        try {
          const initialRecord = await matches.read(id);
          const [{ presence }, lines] = await Promise.all([
            matchPresence.readPresence(initialRecord),
            chat.listLines(initialRecord, socket.data.user),
          ]);
          if (attempt !== socket.data.watchCount || socket.disconnected)
            throw new ApiError('stale', 'A later message replaced this one.');
          // No `await` below: the socket's first update must directly follow this view.
          const record = matches.peek(id) ?? initialRecord;
          const you = broadcaster.addWatcher(socket, record);
          reply({
            match: serializeMatch(record, you, heartbeat.now()),
            presence: matchPresence.withArrival(presence, you),
            chat: lines,
          });
        } finally {
          release();
        }
      },
      { visitors: true },
    ),

    defineMessage(
      'unwatch',
      z.object({}),
      (socket, _request, reply) => {
        socket.data.watchCount++;
        broadcaster.removeWatcher(socket);
        reply({});
      },
      { visitors: true },
    ),
  ];
}
