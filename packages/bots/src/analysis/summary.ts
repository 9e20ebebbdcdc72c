import { mapSides, SIDES, type BySide, type Side } from '@evr/game';
import { sum } from '../math.ts';
import type { Finding, Reason, Verdict } from './findings.ts';

const MIN_KEY_MOMENTS = 3;
/** The luck of a single step is shown from this size, which is above the error of two estimates. */
export const MIN_NOTABLE_LUCK = 0.06;

/** The change in the Empire's win probability over a match, and its parts. */
interface MatchAttribution {
  readonly total: number;
  readonly luck: number;
  readonly choices: BySide<number>;
  readonly secretPicks: number;
}

/** The Empire's win probability before the first step. */
export const getInitialProbability = ([first]: readonly Finding[]): number =>
  first ? first.winProbability - first.luck - first.choice - first.secretPicks : 0.5;

export const sumAttributions = (findings: readonly Finding[]): MatchAttribution => ({
  total: (findings.at(-1)?.winProbability ?? 0.5) - getInitialProbability(findings),
  luck: sum(findings.map(({ luck }) => luck)),
  choices: mapSides((mover) => sum(findings.map(({ side, choice }) => (side === mover ? choice : 0)))),
  secretPicks: sum(findings.map(({ secretPicks }) => secretPicks)),
});

/** The loss of an inaccuracy, mistake or blunder by one of `sides`, and otherwise 0. */
export const getFlaggedLoss = ({ side, grade }: Finding, sides: readonly Side[] = SIDES): number =>
  side && grade && grade.verdict !== 'sound' && sides.includes(side) ? grade.loss : 0;

export const isPlan = ({ kind }: Reason): boolean => /^over[A-Z]/.test(kind);

export function countVerdicts(
  findings: readonly Finding[],
  mover: Side,
): Record<Verdict | 'decisions', number> {
  const counts = { decisions: 0, sound: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { side, grade } of findings) {
    if (side !== mover || !grade) continue;
    counts.decisions++;
    counts[grade.verdict]++;
  }
  return counts;
}

/** The flagged moves of `sides` by descending loss, padded to `MIN_KEY_MOMENTS` with the largest luck. */
export function listKeyMoments(findings: readonly Finding[], sides: readonly Side[] = SIDES): Finding[] {
  const getLoss = (finding: Finding): number => getFlaggedLoss(finding, sides);
  return findings
    .filter((finding) => getLoss(finding) > 0 || Math.abs(finding.luck) >= MIN_NOTABLE_LUCK)
    .sort((a, b) => getLoss(b) - getLoss(a) || Math.abs(b.luck) - Math.abs(a.luck))
    .filter((finding, index) => getLoss(finding) > 0 || index < MIN_KEY_MOMENTS);
}
