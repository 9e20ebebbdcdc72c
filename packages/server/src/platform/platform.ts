/** Builds the infrastructure services. They depend on neither match logic nor any feature. */
import type { Logger } from 'pino';
import { Bus } from './cluster/bus.ts';
import { Heartbeat } from './cluster/heartbeat.ts';
import { connectRedis, type RedisLink } from './cluster/redis.ts';
import type { Config } from './config.ts';
import { IdempotencyStore } from './idempotency.ts';
import { generateId } from './ids.ts';
import { Jobs } from './jobs/jobs.ts';
import { JobRunner } from './jobs/runner.ts';
import { ClientAddressResolver } from './limits/client-address-resolver.ts';
import { Limits } from './limits/limits.ts';
import { AdmissionController } from './limits/admission-controller.ts';
import { Metrics } from './ops/metrics.ts';
import { Reporter } from './ops/reporter.ts';
import { Outbound } from './outbound/outbound.ts';
import { PresenceTracker } from './presence/tracker.ts';
import { createSocketServer } from './sockets/server.ts';
import { SignedInSockets } from './sockets/signed-in.ts';
import type { GameServer } from './sockets/types.ts';
import type { Storage } from './storage/storage.ts';
import { SessionCookie } from './users/session-cookie.ts';
import { UserDataRegistry } from './users/user-data.ts';
import { UserService } from './users/user-service.ts';
import { Invitations } from './users/invitations.ts';
import { Budgets } from './limits/budgets.ts';
import { DiskMonitor } from './limits/disk-monitor.ts';

export interface Platform {
  config: Config;
  nodeId: string;
  storage: Storage;
  metrics: Metrics;
  reporter: Reporter;
  bus: Bus;
  redis: RedisLink | undefined;
  heartbeat: Heartbeat;
  jobRunner: JobRunner;
  jobs: Jobs;
  limits: Limits;
  budgets: Budgets;
  diskMonitor: DiskMonitor;
  admissionController: AdmissionController;
  addressResolver: ClientAddressResolver;
  outbound: Outbound;
  io: GameServer;
  userData: UserDataRegistry;
  users: UserService;
  sessionCookie: SessionCookie;
  idempotency: IdempotencyStore;
  invitations: Invitations;
  presence: PresenceTracker;
  signedIn: SignedInSockets;
}

export function createPlatform(config: Config, storage: Storage, log: Logger): Platform {
  const nodeId = generateId();
  const metrics = new Metrics();
  const reporter = new Reporter(log.child({ node: nodeId }), metrics);
  const bus = new Bus();
  const redis = config.redisUrl ? connectRedis(config.redisUrl, nodeId, bus, reporter) : undefined;
  const heartbeat = new Heartbeat(storage, reporter);
  const base = { config, nodeId, storage, metrics, reporter, bus, redis, heartbeat };

  const jobRunner = new JobRunner(base);
  const addressResolver = new ClientAddressResolver(config);
  const limits = new Limits(config.rateLimits, redis?.client, config.limitScale);
  const diskMonitor = new DiskMonitor(config.dataDir, storage, reporter);
  const userData = new UserDataRegistry();
  const users = new UserService(storage.db, bus, userData);
  const presence = new PresenceTracker(base);
  return {
    ...base,
    jobRunner,
    jobs: new Jobs(heartbeat, jobRunner),
    limits,
    budgets: new Budgets(config, diskMonitor),
    diskMonitor,
    admissionController: new AdmissionController(base),
    invitations: new Invitations(config.inviteCode, limits),
    addressResolver,
    outbound: new Outbound(config.outboundAllow),
    io: createSocketServer(addressResolver),
    userData,
    users,
    sessionCookie: new SessionCookie(storage.db, config.basePath),
    idempotency: new IdempotencyStore({ ...base, limits, diskMonitor }),
    presence,
    signedIn: new SignedInSockets({ users, presence, storage }),
  };
}
