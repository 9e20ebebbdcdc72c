import type { Config } from '../platform/config.ts';
import { runBackup, runMove, runRestore, runScheduledBackup } from './backup-commands.ts';
import { runDoctor } from './doctor/doctor.ts';
import { changeModerator } from './moderator.ts';
import { runReview } from './review.ts';
import { runServer } from './serve.ts';

export interface Command {
  /** The command's words, followed by its arguments in capitals. */
  usage: string;
  summary: string;
  run(config: Config, argument: string): Promise<void>;
}

export const COMMANDS: readonly Command[] = [
  { usage: 'serve', summary: 'Serve the game (the default)', run: runServer },
  { usage: 'doctor', summary: 'Check the set-up, and say how to fix each problem', run: runDoctor },
  { usage: 'backup FILE', summary: 'Copy the site to a new file, even while it runs', run: runBackup },
  {
    usage: 'backup-if-due',
    summary: 'Take a scheduled backup, as a running server does',
    run: runScheduledBackup,
  },
  { usage: 'restore FILE', summary: 'Put a backup in place of a stopped site', run: runRestore },
  {
    usage: 'move-to-postgres',
    summary: 'Copy a stopped SQLite site to the empty database at DATABASE_URL',
    run: runMove,
  },
  {
    usage: 'moderator add NAME',
    summary: 'Make an account a moderator',
    run: (config, name) => changeModerator(config, name, true),
  },
  {
    usage: 'moderator remove NAME',
    summary: 'Remove the moderator role',
    run: (config, name) => changeModerator(config, name, false),
  },
  {
    usage: 'review FILE',
    summary: 'Grade the moves of a replay file, one JSON line for each step',
    run: (_config, file) => runReview(file),
  },
];
