import { readFileSync } from 'node:fs';
import path from 'node:path';
import { variables } from '../../packages/server/src/platform/config.ts';

/** Variables that the image or the compose file sets, or that only load tests and metrics use. */
const EXCLUDED_VARIABLES =
  /^(PORT|HOST|DATA_DIR|DATABASE_URL|REDIS_URL|RATE_LIMITS|REQUEST_SECONDS|METRICS_\w+)$/;

test.each(['docker-compose.yml', 'docker-compose.https.yml', 'docker-compose.cluster.yml'])(
  "%s passes on every variable that is a host's to set",
  (file) => {
    const text = readFileSync(path.resolve(__dirname, '../..', file), 'utf8');
    const expected = Object.keys(variables.shape).filter((name) => !EXCLUDED_VARIABLES.test(name));
    expect(expected.filter((name) => !text.includes(`  ${name}: `))).toEqual([]);
  },
);
