import { MAX_REPLAY_MEGABYTES } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';
import type { LoadFailure } from './fetch-replay.ts';

export const formatLoadFailure = (t: Translate, { cause, ...details }: LoadFailure): string =>
  t(`replay.failure.${cause}`, { megabytes: MAX_REPLAY_MEGABYTES, ...details });
