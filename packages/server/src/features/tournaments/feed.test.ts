import { applyPatch, decodeTournament } from '@evr/protocol';
import { waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { createTournamentFixture } from './testing/tournament-fixture.ts';

const node = useNode();

test.each(['swiss', 'knockout'])(
  'the patches of a %s add up to what HTTP returns, live and resumed',
  async (format) => {
    const fixture = await createTournamentFixture(node, 5, { format });
    const request = { tournament: fixture.id };
    const [subscriber, returning] = [await node.nobody.connect(), await node.nobody.connect()];
    const first = await subscriber.ask('watchTournament', request);
    let [state, index] = [first.patches.reduce(applyPatch, {}), first.cursor.index];
    subscriber.on('tournamentChange', (change) => {
      if (change.index === ++index) state = applyPatch(state, change.patch);
    });
    let [resumedState, cursor] = [state, first.cursor];

    for (const change of [
      () => fixture.players[1].post(`${fixture.path}/leave`),
      () => fixture.addPlayer(),
      () => fixture.sendCommand('start'),
      () => fixture.sendCommand('removals', { user: fixture.players[0].user.id }),
      () => fixture.playRound(),
      () => fixture.playRound(),
      () => fixture.playRound(),
    ]) {
      await change();
      const expected = await fixture.fetchState();
      const reply = await returning.ask('watchTournament', { ...request, cursor });
      await returning.ask('unwatchTournament', request);
      [resumedState, cursor] = [reply.patches.reduce(applyPatch, resumedState), reply.cursor];
      expect([reply.resumed, decodeTournament(resumedState)]).toEqual([true, expected]);
      expect(Object.values(resumedState.tables)).toEqual(
        (await node.nobody.get(`${fixture.path}/live`)).tables,
      );
      await waitUntil(() => index === cursor.index);
      expect(state).toEqual(resumedState);
    }

    // The periodic task sends a change that no request has caused it to read.
    const line = await fixture.organiser.post(`${fixture.path}/chat`, { text: 'Well played' });
    await node.passTime(1);
    await waitUntil(() => state.lastChatLine === line.id);
    const foreign = await returning.ask('watchTournament', {
      ...request,
      cursor: { feed: fixture.id, index: 0 },
    });
    expect([foreign.resumed, foreign.patches]).toEqual([false, [state]]);
    expect((await returning.ask('watchTournament', { tournament: line.id })).error.code).toBe('notFound');
    for (const socket of [subscriber, returning]) socket.close();
  },
);
