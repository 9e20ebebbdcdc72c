import { join } from 'node:path';
import type { SiteInfo } from '@evr/protocol';
import { z } from 'zod';
import { parseAllowedHosts, type AllowedHost } from './hosts.ts';
import { parseTrustedProxies, type TrustedProxies } from './trusted-proxies.ts';

const HOUR_MS = 60 * 60_000;
const DEFAULT_BACKUP_HOURS = 24;

/** Default request deadline, overridden by `REQUEST_SECONDS`. */
export const DEADLINE_MS = 10_000;

const portSchema = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 65535, 'must be a number from 0 to 65535')
  .transform(Number);

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

const createUrlSchema = (protocol: RegExp, example: string): z.ZodURL =>
  z
    .url({ protocol, error: `must look like ${example}` })
    .refine(isDecodable, 'must have any % written as %25');

export const variables = z
  .object({
    PORT: portSchema.default(8000),
    HOST: z.string().optional(),
    DATA_DIR: z.string().default('./data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, {
        error: 'must look like postgres://user:password@host/database',
        abort: true,
      })
      .refine(
        // The driver also accepts a Unix socket URL, which has a user and no host.
        (text) => URL.canParse(text.replace('@/', '@socket/')),
        'must be a valid address. Percent-encode its password, or put that in PGPASSWORD',
      )
      .optional(),
    REDIS_URL: createUrlSchema(/^rediss?$/, 'redis://host:6379').optional(),
    RATE_LIMITS: z.enum(['on', 'high', 'off'], 'must be on, high or off').default('on'),
    REQUEST_SECONDS: z.coerce
      .number('must be a number from 0.1 to 600')
      .min(0.1, 'must be a number from 0.1 to 600')
      .max(600, 'must be a number from 0.1 to 600')
      .default(DEADLINE_MS / 1000),
    PUBLIC_URL: createUrlSchema(/^https?$/, 'https://example.org/game')
      .refine(
        (text) => !/^\w+:\/\/[^/]*\/(api|assets|socket\.io)(\/|$)/.test(text),
        'must not begin its path with /api, /assets or /socket.io',
      )
      .optional(),
    TRUST_PROXY: z
      .string()
      .transform(parseTrustedProxies)
      .refine(
        (proxies) => proxies !== undefined,
        'must list addresses or subnets, say loopback or uniquelocal, or be the number of proxies',
      )
      .optional(),
    OUTBOUND_ALLOW: z
      .string()
      .transform(parseAllowedHosts)
      .refine((hosts) => hosts !== undefined, 'must list hosts, such as chat.lan,10.0.0.5:8065')
      .optional(),
    SITE_NAME: z.string().trim().max(60, 'may have 60 characters').optional(),
    SITE_CONTACT: z.string().trim().max(200, 'may have 200 characters').optional(),
    INVITE_CODE: z.string().trim().min(1, 'must not be blank').max(200, 'may have 200 characters').optional(),
    BACKUP_DIR: z.string().optional(),
    BACKUP_HOURS: z.coerce
      .number('must be a number from 0 up')
      .nonnegative('must be a number from 0 up')
      .default(DEFAULT_BACKUP_HOURS),
    BACKUP_KEEP: z
      .string()
      .regex(/^[1-9]\d*$/, 'must be a whole number from 1 up')
      .transform(Number)
      .default(7),
    METRICS_PORT: portSchema.optional(),
    METRICS_HOST: z.string().default('127.0.0.1'),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
      .default('info'),
  })
  .refine((values) => values.DATABASE_URL || !values.REDIS_URL, {
    path: ['REDIS_URL'],
    error: 'needs DATABASE_URL too',
  });

export interface BackupPlan {
  /** If false, no backup is taken automatically. Existing copies still expire. */
  isEnabled: boolean;
  directory: string;
  intervalMs: number;
  keep: number;
}

export interface Config {
  port: number;
  host: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  redisUrl: string | undefined;
  rateLimits: boolean;
  /** Multiplier for rate limits and quotas, so that a load test from one address still incurs their cost. */
  limitScale: number;
  deadlineMs: number;
  /** The origin of `PUBLIC_URL`, if set. */
  publicOrigin: string | undefined;
  /** The path of `PUBLIC_URL`, with a leading and a trailing slash. */
  basePath: string;
  trustedProxies: TrustedProxies;
  /** Private hosts that pushes and webhooks may connect to. */
  outboundAllow: AllowedHost[];
  siteName: string | undefined;
  siteContact: string | undefined;
  /** If set, the site is members-only. */
  inviteCode: string | undefined;
  backups: BackupPlan;
  metrics: { port: number; host: string } | undefined;
  logLevel: string;
  /** The directory of the built client and the worker bundles. */
  distDir: string;
}

/** Returns the site's public name, contact and members-only flag. */
export const getPublicSiteInfo = ({ siteName, siteContact, inviteCode }: Config): SiteInfo => ({
  name: siteName ?? null,
  contact: siteContact ?? null,
  membersOnly: inviteCode !== undefined,
});

export type DatabaseLocation = Pick<Config, 'databaseUrl' | 'dataDir'>;

/** A configuration error that the operator can fix. The CLI prints its message without a stack trace. */
export class SetupError extends Error {}

export function readConfig(env: Record<string, string | undefined>, distDir: string): Config {
  // Docker Compose and shells often pass an unset variable as an empty string.
  const parsed = variables.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new SetupError(
      parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join(' '),
    );
  }
  const values = parsed.data;
  const publicUrl = values.PUBLIC_URL ? new URL(values.PUBLIC_URL) : undefined;
  return {
    port: values.PORT,
    host: values.HOST,
    dataDir: values.DATA_DIR,
    databaseUrl: values.DATABASE_URL,
    redisUrl: values.REDIS_URL,
    rateLimits: values.RATE_LIMITS !== 'off',
    limitScale: values.RATE_LIMITS === 'high' ? 1_000 : 1,
    deadlineMs: Math.round(values.REQUEST_SECONDS * 1000),
    publicOrigin: publicUrl?.origin,
    basePath: (publicUrl?.pathname ?? '').replace(/\/*$/, '/'),
    trustedProxies: values.TRUST_PROXY ?? [],
    outboundAllow: values.OUTBOUND_ALLOW ?? [],
    siteName: values.SITE_NAME || undefined,
    siteContact: values.SITE_CONTACT || undefined,
    inviteCode: values.INVITE_CODE,
    backups: {
      isEnabled: values.BACKUP_HOURS > 0,
      directory: values.BACKUP_DIR ?? join(values.DATA_DIR, 'backups'),
      intervalMs: (values.BACKUP_HOURS || DEFAULT_BACKUP_HOURS) * HOUR_MS,
      keep: values.BACKUP_KEEP,
    },
    metrics:
      values.METRICS_PORT === undefined
        ? undefined
        : { port: values.METRICS_PORT, host: values.METRICS_HOST },
    logLevel: values.LOG_LEVEL,
    distDir,
  };
}
