import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SetupError } from '../../platform/config.ts';

/** Starts listening and returns the port, which the system assigns if `port` is 0. */
export async function startListening(
  server: Server,
  port: number,
  host: string | undefined,
): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what holds it, or choose another.`
        : `Cannot listen on port ${port}: ${message}`,
    );
  }
  return (server.address() as AddressInfo).port;
}
