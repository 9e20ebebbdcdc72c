import { matchSchema } from '../matches.ts';
import { seriesSchema } from '../series.ts';
import type { Contracts } from './contract.ts';

export const seriesContracts = {
  'GET /series/:id': {
    summary: 'A series, with its score and its matches',
    access: 'anyone',
    visitors: true,
    response: seriesSchema,
  },
  'POST /series/:id/resign': {
    summary: 'Give up a whole series, and any match of it that is running',
    access: 'user',
    visitors: true,
    response: seriesSchema,
  },
  'POST /series/:id/rematch': {
    summary:
      'Offer or accept a new series on the same terms. Responds with the last match, which holds the offer',
    access: 'user',
    response: matchSchema,
  },
} as const satisfies Contracts;
