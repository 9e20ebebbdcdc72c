import { RULES_VERSION } from '@evr/game';
import { REPLAY_FORMAT_VERSION } from './replay.ts';
import { MAX_REPLAY_MEGABYTES, type ReadFailure } from './replay-file.ts';
import type { VerifyFailure } from './replay-verify.ts';

/** The English message for a command's output. */
export function describeFailure(failure: ReadFailure | VerifyFailure): string {
  switch (failure.cause) {
    case 'empty':
      return 'The file is empty.';
    case 'tooLarge':
      return `The file is too large: a replay has at most ${MAX_REPLAY_MEGABYTES} MB.`;
    case 'brokenJson':
      return 'The file is cut off or damaged: it is not valid JSON. Download it again.';
    case 'notReplay':
      return 'The file is not a replay of Empire vs. Rebellion.';
    case 'newer':
      return `The file is from a newer version: its format is ${failure.formatVersion}, and this program reads ${REPLAY_FORMAT_VERSION}.`;
    case 'damaged':
      return `The file is damaged: ${failure.field} is missing or has a value that it cannot have.`;
    case 'newerRules':
      return `The match is from a newer release: it has rules version ${failure.rulesVersion}, and this program knows up to version ${RULES_VERSION}. Update it, and try again.`;
    case 'seed':
      return "The seed does not match the file's commitment.";
    case 'commitment':
      return 'The seed does not match the commitment that you gave.';
    case 'entropy':
      return `The entropy of the ${failure.side} is not the one that you gave.`;
    case 'order':
      return `The version of step ${failure.step} is not above the one before it.`;
    case 'move':
      return `The move of step ${failure.step} is not legal there.`;
    case 'events':
      return `The events of step ${failure.step} are not what the seed, the entropy and the moves lead to.`;
    case 'unfinished':
      return 'The steps stop before the match has a result.';
    case 'result':
      return 'The result is not the one that the moves lead to.';
    case 'shown':
      return 'The match differs from what was shown while it ran.';
  }
}
