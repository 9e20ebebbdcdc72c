import type { ClientMessages, User } from '@evr/protocol';
import { z } from 'zod';
import { createUnauthorizedError } from '../users/user-service.ts';
import type { GameSocket } from './types.ts';

type Handler<Request, Reply> = (socket: GameSocket, request: Request, reply: Reply) => void | Promise<void>;

/** A declarative socket message: its name, schema and handler. */
export interface Message {
  name: string;
  schema: z.ZodType;
  /** If set, the message has priority over all other messages and requests. Used for moves. */
  urgent?: true;
  /** If set, a tournament's visitor may send it. Its `match`, if it has one, must belong to that tournament. */
  visitors?: true;
  handle: Handler<unknown, (response: unknown) => void>;
}

export function defineMessage<Name extends keyof ClientMessages, Request>(
  name: Name,
  schema: z.ZodType<Request>,
  handle: Handler<Request, Parameters<ClientMessages[Name]>[1]>,
  options: Pick<Message, 'urgent' | 'visitors'> = {},
): Message {
  return {
    name,
    schema: options.urgent ? z.compile(schema) : schema,
    ...options,
    handle: handle as Message['handle'],
  };
}

export function requireUser({ data }: GameSocket): User {
  if (!data.user) throw createUnauthorizedError();
  return data.user;
}
