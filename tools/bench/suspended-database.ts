/**
 * PostgreSQL is suspended while five moves are queued on one match. The latency probe is paused, since no move can
 * succeed.
 */
import assert from 'node:assert/strict';
import { assertDefined } from '@evr/game';
import type { ErrorResponse, Match } from '@evr/protocol';
import { suspendDuring } from '../services/suspend.ts';
import { fetchJson, createRange } from './clients.ts';
import { closeSockets } from './benchmark-server.ts';
import { measureMs, roundSignificant } from './statistics.ts';
import { createRecording } from './recordings.ts';
import type { Scenario } from './scenario.ts';

const MOVES = 5;

export const runSuspendedDatabase: Scenario = ({ target, runIsolated }) =>
  runIsolated(async () => {
    const table = await target.createMatch(createRecording(1));
    const { side, move } = assertDefined(table.recording.moves[0], 'a move');
    const { version } = await fetchJson<Match>(`${target.api}/matches/${table.id}`, 'GET');
    const sendMove = (): Promise<unknown> =>
      table.sockets[side].emitWithAck('move', { match: table.id, move, version, key: 'first' });
    const expectUnavailable = async (): Promise<void> =>
      assert.equal(((await sendMove()) as ErrorResponse).error.code, 'unavailable');
    const times = await suspendDuring(assertDefined(target.postgres, 'PostgreSQL').daemon, () =>
      Promise.all(createRange(MOVES).map(() => measureMs(expectUnavailable))),
    );
    assert.deepEqual(await sendMove(), { version: version + 1 });
    closeSockets(table);
    return {
      [`${MOVES} queued moves fail after, s`]: times.map((ms) => roundSignificant(ms / 1000)).join(', '),
    };
  });
