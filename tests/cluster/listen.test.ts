import { execFileSync } from 'node:child_process';
import { accessSync, constants, readFileSync } from 'node:fs';

const SCRIPT = './deploy/nginx-listen.envsh';

test.each([
  ['false', ['443', '80']],
  ['true', ['[::]:443 ipv6only=off', '[::]:80 ipv6only=off']],
])('with IPV6=%s, nginx listens on %j', (IPV6, expected) => {
  const output = execFileSync('sh', ['-c', `. ${SCRIPT}; printenv LISTEN; printenv LISTEN_HTTP`], {
    env: { PATH: process.env.PATH, IPV6 },
    encoding: 'utf8',
  });
  expect(output.trim().split('\n')).toEqual(expected);
});

test('the nginx image runs the script: it is executable, is mounted before the templates, and gets IPV6', () => {
  accessSync(SCRIPT, constants.X_OK);
  const compose = readFileSync('docker-compose.cluster.yml', 'utf8');
  expect(compose).toContain(`${SCRIPT}:/docker-entrypoint.d/15-listen.envsh:ro`);
  expect(compose).toContain('  IPV6: ${IPV6:-true}');
});
