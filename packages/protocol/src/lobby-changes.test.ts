import { randomInt, createSeededRandom } from '@evr/game';
import { diffLobby, applyLobbyChange } from './lobby-changes.ts';

const settings = { clock: 'relaxed', rated: false, targetVp: 7, reshuffle: 'everyRound' };
const createAccountSeat = (name) => ({
  id: 'u'.repeat(12),
  name,
  kind: 'account',
  rating: 1500,
  provisional: false,
});
const createRow = (id, name) => ({
  id,
  settings,
  seats: { empire: createAccountSeat(name), rebels: createAccountSeat(name) },
});

test('the changes lead from any lobby to the next', () => {
  const random = createSeededRandom(13);
  const matches = [];
  const listRows = (stage) =>
    matches
      .filter((match) => match.stage === stage && !match.hidden)
      .slice(0, 5)
      .map(({ id, name }) => createRow(id, name));
  let lobby = { open: [], running: [] };
  for (let step = 0; step < 500; step++) {
    for (let events = randomInt(random, 6); events > 0; events--) {
      const match = matches[randomInt(random, 12)];
      const kind = randomInt(random, 5);
      if (!match || kind === 0) matches.unshift({ id: `m${matches.length}`, stage: 0, name: 'Ada' });
      else if (kind === 1) match.name += '!';
      else if (kind === 2) match.hidden = !match.hidden;
      else match.stage++;
    }
    const next = { open: listRows(0), running: listRows(1) };
    expect(diffLobby(lobby, next).reduce(applyLobbyChange, lobby)).toEqual(next);
    expect(diffLobby(next, next)).toEqual([]);
    lobby = next;
  }
});

test.each(['W', '"', 'å', '漢', '🚀'])(
  'a change is at most 400 bytes, with two names of 40 times %s',
  (letter) => {
    const running = Array.from({ length: 20 }, (_, index) =>
      createRow(`${index}`.padStart(12, 'm'), letter.repeat(40)),
    );
    const change = diffLobby({ open: [], running: [] }, { open: [], running }).at(-1);
    // The socket.io packet plus the 4-byte WebSocket frame header.
    expect(4 + Buffer.byteLength(`42${JSON.stringify(['lobbyChange', change])}`)).toBeLessThanOrEqual(400);
  },
);
