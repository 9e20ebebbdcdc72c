import type { GameEvent, Side, Strategy } from '@evr/game';

/**
 * Returns a spectator's `events` up to the start of the round in progress. Each pick names its strategy, taken from
 * the later event that revealed it. Only the returned events are read, so they hold nothing that a spectator lacks.
 */
export function delayByOneRound(events: readonly GameEvent[]): GameEvent[] {
  const lastIndex = events.findLastIndex(({ type }) => type === 'roundStarted' || type === 'ended');
  const revealed: Partial<Record<Side, Strategy>> = {};
  return events
    .slice(0, lastIndex + 1)
    .reverse()
    .map((event) => {
      if (event.type === 'ended') {
        const { empire, rebels } = event.disclosure.sides;
        Object.assign(revealed, {
          empire: empire.strategy ?? undefined,
          rebels: rebels.strategy ?? undefined,
        });
      }
      if (event.type === 'strategyShown' || event.type === 'strategyDiscarded')
        revealed[event.side] = event.strategy;
      return event.type === 'strategyPicked' ? { ...event, strategy: revealed[event.side] } : event;
    })
    .reverse();
}
