import { Daemon, findProgram } from '../../tools/services/daemon.ts';
import { useTempDirectory } from '../testing/command.ts';

const getTempPath = useTempDirectory();

test('SIGTERM to `npm start` reaches the server, which stops in good order', async () => {
  const npm = new Daemon({
    command: findProgram('npm'),
    args: ['start', '--', '--data-dir', getTempPath('data')],
    options: { env: { ...process.env, PORT: '0', HOST: '127.0.0.1', DATABASE_URL: '', REDIS_URL: '' } },
    ready: /ready at http/,
    crash: 'SIGTERM',
  });
  await npm.start();
  const url = /ready at (\S+)/.exec(npm.output)[1];
  expect((await fetch(`${url}api/health`)).status).toBe(200);
  expect(await npm.stop('SIGTERM')).toBe(0);
  await expect(fetch(`${url}api/health`)).rejects.toThrow();
});
