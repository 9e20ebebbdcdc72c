import manifest from '../../../../package.json' with { type: 'json' };
import { lockDataDirectory } from '../platform/backup/directory-lock.ts';
import type { Config } from '../platform/config.ts';
import { startServer } from '../server.ts';
import { formatAddressLines } from './addresses.ts';
import { scheduleBackups } from './backup-schedule.ts';
import { ENCODING_ADVICE, findEncodingError } from '../platform/storage/inspect.ts';

const SHUTDOWN_TIMEOUT_MS = 4_500;

export async function runServer(config: Config): Promise<void> {
  if (!config.databaseUrl) lockDataDirectory(config.dataDir);
  const server = await startServer(config);
  const { reporter, storage, redis } = server.context;
  // On a TTY the plain startup message suffices, so structured records drop to the debug level.
  const level = process.stdout.isTTY ? 'debug' : 'info';

  function handleSignal(signal: string): void {
    reporter.log[level]({ signal }, 'Stopping');
    setTimeout(() => process.exit(1), SHUTDOWN_TIMEOUT_MS);
    void server.close().then(() => process.exit(0));
  }
  process.on('SIGTERM', handleSignal).on('SIGINT', handleSignal);
  // Logs only the stack. Node.js would print all of the error's fields, where drivers attach queries and rows.
  process.on('uncaughtException', (error: unknown) => {
    reporter.log.fatal({ stack: error instanceof Error ? error.stack : String(error) }, 'Crashed');
    process.exit(1);
  });

  const { port, metricsPort } = server;
  console.log(formatAddressLines(config, port).join('\n'));
  reporter.log[level](
    { version: manifest.version, port, metricsPort, storage: storage.dialect, redis: Boolean(redis) },
    'Started',
  );
  scheduleBackups(config, reporter);
  await reporter.runAndReport('start', async () => {
    const encodingError = storage.dialect === 'postgres' && (await findEncodingError(storage.db));
    if (!encodingError) return;
    if (process.stdout.isTTY) console.warn(`Warning: ${encodingError} ${ENCODING_ADVICE}`);
    else reporter.log.warn(`${encodingError} ${ENCODING_ADVICE}`);
  });
}
