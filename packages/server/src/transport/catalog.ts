/** Every route and socket message that the server has. */
import { createHealthRoutes } from './http/health.ts';
import { addOpenApiRoute } from './http/openapi.ts';
import type { Route } from '../platform/route.ts';
import type { Message } from '../platform/sockets/message.ts';
import type { AppContext } from '../app.ts';

export function listRoutes({ features, config }: AppContext, isReady: () => boolean): Route[] {
  const routes = [...createHealthRoutes(isReady), ...features.flatMap(({ routes = [] }) => routes)];
  return addOpenApiRoute(routes, config.basePath);
}

export const listMessages = ({ features }: AppContext): Message[] =>
  features.flatMap(({ messages = [] }) => messages);
