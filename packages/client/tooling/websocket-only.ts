import type { Plugin } from 'vite';

const TRANSPORT_TABLE = /engine\.io-client[\\/]build[\\/]esm[\\/]transports[\\/]index\.js$/;

/** Leaves engine.io's polling and WebTransport code out of the bundle. The server accepts only WebSocket. */
export const websocketOnly: Plugin = {
  name: 'websocket-only',
  load: {
    filter: { id: TRANSPORT_TABLE },
    handler: () => `import { WS } from './websocket.js'; export const transports = { websocket: WS };`,
  },
  transform: {
    // The package does not declare these modules free of side effects, so its re-exports would keep them.
    filter: { id: /engine\.io-client[\\/]build[\\/]esm[\\/]transports[\\/]/ },
    handler: () => ({ moduleSideEffects: false }),
  },
};
