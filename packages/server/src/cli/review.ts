import { reviewMatch, roundProbability } from '@evr/bots/coach';
import { loadModel } from '@evr/bots/master';
import { RULES_VERSION } from '@evr/game';
import { loadVerifiedReplay } from '@evr/protocol/node';
import { SetupError } from '../platform/config.ts';

/** Prints one JSON line for each step of the replay in `file`. */
export async function runReview(file: string): Promise<void> {
  const result = await loadVerifiedReplay(file);
  if ('error' in result) throw new SetupError(`Not reviewed. ${result.error}`);
  const { rulesVersion } = result.replay;
  if (rulesVersion !== RULES_VERSION) {
    throw new SetupError(
      `Not reviewed. The match has rulesVersion ${rulesVersion}, and the coach needs ${RULES_VERSION}.`,
    );
  }
  const findings = reviewMatch(await loadModel(), result.replay, { includeAdvice: false });
  for (const { step, side, grade, winProbability, luck } of findings) {
    const line = {
      step,
      side,
      verdict: grade?.verdict ?? null,
      loss: grade?.loss ?? 0,
      winProbability: roundProbability(winProbability),
      luck: roundProbability(luck),
    };
    console.log(JSON.stringify(line));
  }
}
