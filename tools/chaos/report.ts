import type { PushCount } from './offline-players.ts';
import type { Auditor } from './auditor.ts';
import type { ClientHistory } from './client-history.ts';

export interface Report {
  history: ClientHistory;
  audited: Auditor['totals'];
  /** Names of the injected faults. */
  injectedFaults: string[];
  /** Number of kills after a Swiss round was paired and before all its matches started. */
  interruptedRounds: number;
  pushes: PushCount;
}

const formatCounts = (names: readonly string[]): string[] =>
  [...new Set(names)].map((name) => `  ${names.filter((each) => each === name).length} x ${name}`);

export const hasPassed = ({ history, audited, pushes }: Report): boolean =>
  audited.lost + audited.doubled + history.stuck.size + pushes.lost + history.unexpectedErrors.length === 0;

export function formatReport({
  history,
  audited,
  injectedFaults,
  interruptedRounds,
  pushes,
}: Report): string[] {
  const { counts, unexpectedErrors, stuck } = history;
  return [
    `${counts.matches} matches, ${counts.series} series, ${counts.tournaments} tournaments`,
    `${counts.dropped} dropped connections, ${counts.repeated} repeated moves, ${counts.orders} standing orders`,
    ...formatCounts(injectedFaults),
    `  ${interruptedRounds} of the kills left a round half started`,
    ...(unexpectedErrors.length + stuck.size > 0
      ? ['Unexpected:', ...formatCounts([...unexpectedErrors, ...stuck])]
      : []),
    `acknowledged ${audited.acknowledged}`,
    `lost         ${audited.lost}`,
    `doubled      ${audited.doubled}`,
    `stuck        ${stuck.size}`,
    `pushes       ${pushes.expected}, of which ${pushes.lost} lost and ${pushes.repeated} sent twice`,
  ];
}
