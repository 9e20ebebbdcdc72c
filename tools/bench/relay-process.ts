/** Baseline: socket.io alone. Broadcasts each message to the match's room and acknowledges it. */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Update } from '@evr/protocol';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { transports: ['websocket'] });

io.on('connection', (socket) => {
  socket.on('watch', ({ match }: { match: string }, reply: (response: object) => void) => {
    void socket.join(match);
    reply({});
  });
  socket.on('move', (update: Update, reply: (response: object) => void) => {
    io.to(update.match).emit('update', update);
    reply({ version: update.version });
  });
});

http.listen(0, '127.0.0.1', () =>
  console.log(`ready at http://127.0.0.1:${(http.address() as AddressInfo).port}`),
);
