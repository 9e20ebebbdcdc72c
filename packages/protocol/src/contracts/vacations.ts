import { z } from 'zod';
import { VACATION_DAYS_PER_YEAR } from '../clocks.ts';
import { CHANGES_LIMIT, type Contracts } from './contract.ts';

const vacationSchema = z.object({
  endsIn: z.int().nullable().describe('Milliseconds until the vacation ends. Null if there is none'),
  daysLeft: z.int().describe(`Of ${VACATION_DAYS_PER_YEAR} in any 365 days`),
});

export const vacationsContracts = {
  'GET /me/vacation': {
    summary: "The caller's vacation, and the days that they have left",
    access: 'user',
    visitors: true,
    response: vacationSchema,
  },
  'POST /me/vacation': {
    summary:
      "Stop the caller's clocks in all matches with days for a move. 409 if a vacation is under way or too few days are left",
    access: 'user',
    visitors: true,
    rateLimit: CHANGES_LIMIT,
    body: z.object({ days: z.int().min(1).max(VACATION_DAYS_PER_YEAR) }),
    response: vacationSchema,
  },
  'DELETE /me/vacation': {
    summary: 'End the vacation. The days that have not begun are given back',
    access: 'user',
    visitors: true,
    rateLimit: CHANGES_LIMIT,
    response: vacationSchema,
  },
} as const satisfies Contracts;
