import type { ClientAddressResolver } from '../../platform/limits/client-address-resolver.ts';
import { parseInput } from '../../platform/limits/parse-input.ts';
import { createTooManyRequestsError, type Limits } from '../../platform/limits/limits.ts';
import type { AdmissionController } from '../../platform/limits/admission-controller.ts';
import type { Feature } from '../../features/feature.ts';
import type { Reporter } from '../../platform/ops/reporter.ts';
import { ApiError } from '../../platform/api-error.ts';
import { createUnauthorizedError, hashToken, type UserService } from '../../platform/users/user-service.ts';
import type { Message } from '../../platform/sockets/message.ts';
import { terminateIfBacklogged } from '../../platform/sockets/backlog.ts';
import type { SignedInSockets } from '../../platform/sockets/signed-in.ts';
import type { GameServer, GameSocket } from '../../platform/sockets/types.ts';
import type { Config } from '../../platform/config.ts';
import type { Invitations } from '../../platform/users/invitations.ts';
import type { Budgets, CallKey } from '../../platform/limits/budgets.ts';

interface Dependencies {
  config: Config;
  io: GameServer;
  users: UserService;
  invitations: Invitations;
  limits: Limits;
  budgets: Budgets;
  admissionController: AdmissionController;
  addressResolver: ClientAddressResolver;
  features: readonly Feature[];
  signedIn: SignedInSockets;
  reporter: Reporter;
}

type Reply = (answer: unknown) => void;

const ignoreReply: Reply = () => undefined;

/** The socket transport: every message passes the same limits and checks as an HTTP request, and is acknowledged. */
export function registerSocketHandlers(messages: readonly Message[], site: Dependencies): void {
  const {
    config,
    io,
    users,
    invitations,
    limits,
    admissionController,
    addressResolver,
    features,
    signedIn,
    reporter,
  } = site;
  const byName = new Map<unknown, Message>(messages.map((each) => [each.name, each]));

  async function authenticateSocket(socket: GameSocket): Promise<void> {
    const address = addressResolver.getAddress(socket.request);

    await limits.consumePoints('handshakes', address);
    const { token } = socket.handshake.auth as { token?: unknown };
    if (token !== undefined && token !== null && typeof token !== 'string') throw createUnauthorizedError();
    if (!token && config.inviteCode !== undefined) throw createUnauthorizedError();
    const tokenHash = token ? hashToken(token) : undefined;
    socket.data = {
      // Bypasses the admission queue, because a handshake times out in seconds and a player needs it to move.
      user: tokenHash ? await admissionController.runImmediately(() => users.authenticate(tokenHash)) : null,
      tokenHash,
      watching: undefined,
      watchCount: 0,
    };
    // A connection that has already closed would never release its quota.
    if (socket.conn.readyState === 'closed') throw new ApiError('malformed', 'The connection has closed.');
    socket.conn.on('close', limits.acquireListener(address, socket.data.user?.id));
  }

  async function handleMessage(
    socket: GameSocket,
    address: string,
    name: unknown,
    args: unknown[],
  ): Promise<void> {
    const reply = typeof args.at(-1) === 'function' ? (args.pop() as Reply) : ignoreReply;
    const release = limits.tryAcquire('work', address);
    try {
      if (terminateIfBacklogged(socket.conn)) return;
      if (!release) throw createTooManyRequestsError();
      site.budgets.chargeMessage(socket.id);
      const definition = byName.get(name);
      if (!definition) throw new ApiError('malformed', 'There is no such message.');
      const { schema, handle, visitors } = definition;
      const request = parseInput(schema, args[0] ?? {});
      const payer = { userId: socket.data.user?.id, address };
      site.budgets.chargeCall(`message ${definition.name}` as CallKey, payer, request, definition.urgent);
      // After a deadline error has been sent, socket.io ignores the handler's late reply.
      async function runHandler(): Promise<void> {
        const { user } = socket.data;
        const { match } = request as { match?: string };
        if (invitations.isVisitor(user))
          await invitations.assertAdmitted(user, Boolean(visitors), match && 'matches', match);
        await handle(socket, request, reply);
      }
      await (definition.urgent
        ? admissionController.runImmediately(runHandler)
        : admissionController.runQueued(address, runHandler));
    } catch (error) {
      reply(reporter.toApiError('socket', error).responseBody);
    } finally {
      release?.();
    }
  }

  io.use((socket, next) => {
    authenticateSocket(socket).then(
      () => next(),
      (error: unknown) => {
        const { message, responseBody } = reporter.toApiError('socket', error);
        next(Object.assign(new Error(message), { data: responseBody }));
      },
    );
  });

  io.on('connection', (socket) => {
    const unregister = signedIn.add(socket);
    const address = addressResolver.getAddress(socket.request);
    socket.onAny((name: unknown, ...args: unknown[]) => void handleMessage(socket, address, name, args));
    socket.on('disconnect', () => {
      for (const feature of features) feature.onDisconnect?.(socket);
      unregister();
    });
  });
}
