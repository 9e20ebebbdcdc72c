import { COMMANDS } from './commands.ts';

export const NAME = 'empire-vs-rebellion';

export const HELP = `Usage: ${NAME} [command] [options]

Commands:
${COMMANDS.map(({ usage, summary }) => `  ${usage.padEnd(24)}${summary}`).join('\n')}

Options:
  --port N                In place of PORT
  --host ADDRESS          In place of HOST
  --data-dir DIRECTORY In place of DATA_DIR
  -h, --help              Show this
  -v, --version           Show the version

Environment:
  PORT                    The port (8000)
  HOST                    The address to listen on (all)
  DATA_DIR                The directory of the SQLite database (./data)
  DATABASE_URL            PostgreSQL, in place of SQLite
  REDIS_URL               Redis, for several nodes
  PUBLIC_URL              The address that people open, with any sub-path
  SITE_NAME               Who runs the site
  SITE_CONTACT            How to reach them
  INVITE_CODE             Makes the site members-only (off)
  TRUST_PROXY             The addresses or subnets of your proxies, or their number
  OUTBOUND_ALLOW          Private hosts that webhooks and pushes may go to (none)
  BACKUP_DIR              The directory for automatic backups (DATA_DIR/backups)
  BACKUP_HOURS            The hours between them, or 0 for none (24)
  BACKUP_KEEP             How many to keep (7)
  RATE_LIMITS             on, high or off (on)
  REQUEST_SECONDS         How long a request may take (10)
  METRICS_PORT            Serves Prometheus metrics on this port (off)
  METRICS_HOST            The address for that (127.0.0.1)
  LOG_LEVEL               debug, info, warn, error or silent (info)

The hosting guide is docs/hosts/hosting.md in the package.`;
