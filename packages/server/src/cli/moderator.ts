import { requireDatabaseFile } from '../platform/backup/snapshot.ts';
import type { Config } from '../platform/config.ts';
import { setModerator } from '../features/moderation/index.ts';
import { openStorageWithBackup } from '../platform/backup/automatic.ts';

export async function changeModerator(config: Config, username: string, appointed: boolean): Promise<void> {
  if (!config.databaseUrl) requireDatabaseFile(config.dataDir);
  const storage = await openStorageWithBackup(config, console.log);
  const name = await setModerator(storage, username, appointed).finally(() => storage.db.destroy());
  console.log(`${name} is ${appointed ? 'now' : 'no longer'} a moderator.`);
}
