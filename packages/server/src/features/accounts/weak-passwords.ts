import { foldUsername } from '@evr/protocol';
import { dictionary } from '@zxcvbn-ts/language-common';
import { ApiError } from '../../platform/api-error.ts';

/** The common-password dictionary is English, and lacks Swedish words and this game's terms. */
const SITE_SPECIFIC_PATTERN =
  /^(lösenord|losenord|hemligt|sommar|empire|rebels|rebellion|empirevsrebellion)?\d{0,4}!?$/;
const REPETITION_PATTERN = /^(.{1,3})\1+.{0,2}$/su;

/** Throws `weakPassword` if `password` is common, repetitive or derived from `username`. */
export function assertStrongPassword(password: string, username: string): void {
  const normalized = password.normalize('NFKC').toLowerCase();
  const isName =
    normalized.replace(/\d{0,4}!?$/, '') === foldUsername(username) || normalized === foldUsername(username);
  if (
    isName ||
    SITE_SPECIFIC_PATTERN.test(normalized.replaceAll(' ', '')) ||
    REPETITION_PATTERN.test(normalized) ||
    dictionary['passwords-common'].includes(normalized)
  )
    throw new ApiError(
      'weakPassword',
      'That password is too easy to guess. A few unrelated words make a good one.',
    );
}
