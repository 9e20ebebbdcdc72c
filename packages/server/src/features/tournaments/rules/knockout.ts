import { countKnockoutRounds } from '@evr/protocol';
import { indexHistories, type Competition, type Draw } from './competition.ts';
import { shouldPlayEmpire, getSideRecord } from './sides.ts';

/** The seeds in bracket order, such that seeds 1 and 2 can meet only in the final. */
function getBracketOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  return getBracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

/** The winners of tables 2n-1 and 2n meet at table n of the next round. The best seeds get the byes. */
export function drawKnockout(competition: Competition): Draw {
  const { entrants, pairings, round } = competition;
  const slots =
    round === 0
      ? getBracketOrder(countKnockoutRounds(entrants.length)).map((seed) => entrants[seed - 1]?.id)
      : pairings.filter((pairing) => pairing.round === round).map(({ winner }) => winner);
  const getHistory = indexHistories(competition);
  const getSides = (id: string): ReturnType<typeof getSideRecord> => getSideRecord(getHistory(id), id);

  const tables: Draw = [];
  for (let index = 0; index < slots.length; index += 2) {
    const [upper, lower] = [slots[index], slots[index + 1]];
    const swap = upper && lower && !shouldPlayEmpire(getSides(upper), getSides(lower), tables.length + round);
    tables.push((swap ? [lower, upper] : [upper, lower]).flatMap((id) => id ?? []));
  }
  return tables;
}
