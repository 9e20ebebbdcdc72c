import { readFileSync } from 'node:fs';
import path from 'node:path';
import { HELP } from '../cli/help.ts';
import { readConfig, variables } from './config.ts';

test('with nothing set, or only empty variables, it is a private single node', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: '' }, 'dist')).toMatchObject({
    port: 8000,
    dataDir: './data',
    databaseUrl: undefined,
    rateLimits: true,
    basePath: '/',
    trustedProxies: [],
    metrics: undefined,
  });
  expect(readConfig({ METRICS_PORT: '9100' }, 'dist').metrics).toEqual({ port: 9100, host: '127.0.0.1' });
});

test.each([
  ['PORT', '70000'],
  ['PORT', '80a'],
  ['METRICS_PORT', '-1'],
  ['DATABASE_URL', 'mysql://user:hunter2@db/game'],
  ['DATABASE_URL', 'postgres://user:hun#ter/2@db/game'],
  ['REDIS_URL', 'db:6379'],
  ['REDIS_URL', 'redis://:hunter2%@db'],
  ['RATE_LIMITS', 'false'],
  ['REQUEST_SECONDS', 'soon'],
  ['PUBLIC_URL', 'cards.example'],
  ['PUBLIC_URL', 'https://example.org/api'],
  ['TRUST_PROXY', 'everybody'],
  ['LOG_LEVEL', 'loud'],
  ['BACKUP_HOURS', 'daily'],
  ['BACKUP_HOURS', '-2'],
  ['BACKUP_KEEP', '0'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  const readInvalidConfig = () => readConfig({ DATABASE_URL: 'postgres://db/game', [name]: value }, 'dist');
  expect(readInvalidConfig).toThrow(new RegExp(`^${name} must [^\n]+$`));
  expect(readInvalidConfig).not.toThrow(value);
});

test.each(['postgres:///game', 'postgres://evr@/game?host=/run/postgresql'])(
  '%s, a socket, is taken',
  (url) => {
    expect(readConfig({ DATABASE_URL: url }, 'dist').databaseUrl).toBe(url);
  },
);

test('Redis alone is refused', () => {
  expect(() => readConfig({ REDIS_URL: 'redis://db' }, 'dist')).toThrow('REDIS_URL needs DATABASE_URL too.');
});

test('the help and the hosting guide name every variable', () => {
  const guide = readFileSync(path.resolve(__dirname, '../../../../docs/hosts/hosting.md'), 'utf8');
  for (const name of Object.keys(variables.shape)) {
    expect(HELP).toContain(`  ${name} `);
    expect(guide).toContain(`| \`${name}\``);
  }
});
