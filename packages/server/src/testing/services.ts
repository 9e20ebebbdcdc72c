import { findPostgres, startPostgres } from '../../../../tools/services/postgres.ts';
import { findRedis, startRedis } from '../../../../tools/services/redis.ts';

/**
 * `describe` for tests that need external programs, given by name and path. If one is missing, the tests are skipped
 * with a warning, or fail in CI.
 */
export function describeWith(programs, name, tests) {
  const missing = Object.keys(programs).filter((program) => !programs[program]);
  if (missing.length === 0) return describe(name, tests);
  const reason = `this machine has no ${missing.join(' and no ')}.`;
  if (process.env.CI)
    return test(name, () => Promise.reject(new Error(`Cannot run "${name}" in CI: ${reason}`)));
  process.stderr.write(`SKIPPED the tests "${name}": ${reason}\n`);
  describe.skip(name, tests);
}

/**
 * `describe` with a real PostgreSQL and Redis on loopback. `services` is populated in `beforeAll`, and
 * `services.newSite()` returns the environment of an empty site.
 */
export function describeWithServices(name, tests, morePrograms = {}) {
  describeWith({ PostgreSQL: findPostgres(), Redis: findRedis(), ...morePrograms }, name, () => {
    let sites = 0;
    const services = {
      newSite: async () => ({
        DATABASE_URL: await services.postgres.newDatabase(),
        REDIS_URL: `${services.redis.url}/${sites++ % 16}`,
      }),
    };
    beforeAll(async () => {
      services.redis = await startRedis();
      services.postgres = await startPostgres();
    });
    tests(services);
    // Declared last, so that the tests' nodes stop first.
    afterAll(() => Promise.all([services.postgres?.remove(), services.redis?.daemon.stop()]));
  });
}
