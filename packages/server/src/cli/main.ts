#!/usr/bin/env node
import path from 'node:path';
import manifest from '../../../../package.json' with { type: 'json' };
import { readConfig, SetupError } from '../platform/config.ts';
import { ApiError } from '../platform/api-error.ts';
import { StorageError } from '../platform/storage/storage.ts';
import { readArguments } from './arguments.ts';
import { HELP } from './help.ts';

try {
  const request = readArguments(process.argv.slice(2));
  if (request === 'help') console.log(HELP);
  else if (request === 'version') console.log(manifest.version);
  else {
    const config = readConfig({ ...process.env, ...request.settings }, import.meta.dirname);
    // Large sorts need temporary files, and a read-only container can write only to DATA_DIR. SQLite reads this once.
    process.env.SQLITE_TMPDIR ??= path.resolve(config.dataDir);
    await request.command.run(config, request.argument);
  }
} catch (error) {
  if (error instanceof SetupError || error instanceof ApiError) console.error(error.message);
  else if (error instanceof StorageError) console.error(`The database failed: ${error.message}`);
  else throw error;
  process.exit(1);
}
