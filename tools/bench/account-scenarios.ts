/** Scenarios: concurrent registrations, and the deletion of a user with thousands of running matches. */
import assert from 'node:assert/strict';
import { DEFAULT_OPTIONS, assertDefined } from '@evr/game';
import { createMatchRecord } from '../../packages/server/src/match/changes.ts';
import { getDefaultPolicy } from '../../packages/server/src/match/policy.ts';
import { toMatchRow } from '../../packages/server/src/match/repository/rows.ts';
import { splitIntoBatches } from '../../packages/server/src/platform/storage/batches.ts';
import { fetchJson, createRange } from './clients.ts';
import { measureMs, roundSignificant } from './statistics.ts';
import { insertGuests, type Scenario } from './scenario.ts';

const REGISTRATION_COUNT = 40;
const RUNNING_MATCHES = 5_000;

/** Uses the production password hash. A server test checks that the default rate limits allow this burst. */
export const runRegistrationBurst: Scenario = async ({ target, measureDuring }) => {
  const registerAccount = (number: number): Promise<unknown> =>
    fetchJson(`${target.api}/accounts`, 'POST', undefined, {
      username: `pupil${number}`,
      password: 'nine moons of benches',
    });
  const ms = await measureMs(() =>
    measureDuring(() => Promise.all(createRange(REGISTRATION_COUNT).map(registerAccount))),
  );
  return { [`all ${REGISTRATION_COUNT} are registered in, s`]: roundSignificant(ms / 1000) };
};

/** The limits prevent this many matches per user, but a database from an earlier release may contain them. */
export const runAccountDeletion: Scenario = async ({ target, measureDuring }) => {
  const { db, api } = target;
  const [first, ...opponents] = await insertGuests(db, RUNNING_MATCHES + 1);
  const { user, token } = assertDefined(first, 'a guest');
  const { site_time } = await db.selectFrom('heartbeat').select('site_time').executeTakeFirstOrThrow();
  const settings = {
    ...DEFAULT_OPTIONS,
    visibility: 'private',
    opponent: 'human',
    clock: 'none',
    rated: false,
  } as const;
  const terms = {
    settings,
    origin: { type: 'link' },
    policy: getDefaultPolicy(settings),
    creatorId: user.id,
  } as const;
  for (const batch of splitIntoBatches(opponents, 100)) {
    const matches = batch.map((other) =>
      createMatchRecord({ ...terms, seats: { empire: user, rebels: other.user } }, site_time),
    );
    await db.insertInto('matches').values(matches.map(toMatchRow)).execute();
  }
  const ms = await measureMs(() => measureDuring(() => fetchJson(`${api}/me/deletion`, 'POST', token)));
  await measureDuring(target.finishJobs);
  const own = await db.selectFrom('matches').select('status').where('empire_id', '=', user.id).execute();
  assert.equal(own.filter(({ status }) => status === 'finished').length, RUNNING_MATCHES);
  return { [`${RUNNING_MATCHES} matches are ended in, s`]: roundSignificant(ms / 1000) };
};
