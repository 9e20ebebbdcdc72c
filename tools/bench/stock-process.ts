/** boardgame.io's own server, with its memory store, running our game definition. */
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { createGame, DEFAULT_OPTIONS } from '@evr/game';
import type * as Stock from 'boardgame.io/server';

// Node.js cannot import the directory `boardgame.io/server` as an ES module.
const { Origins, Server } = createRequire(import.meta.url)('boardgame.io/server') as typeof Stock;

const game = { ...createGame(DEFAULT_OPTIONS, ''), deltaState: process.env.DELTA_STATE === 'true' };
const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// `run` is typed to take a port number, but passes it to `listen`, which also accepts an address object.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } as unknown as number });
console.log(`ready at http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
