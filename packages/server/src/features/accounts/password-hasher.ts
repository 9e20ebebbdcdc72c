import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import type { Deadline } from '../../platform/limits/deadline.ts';
import { FairQueue } from '../../platform/limits/fair-queue.ts';
import type { Limits } from '../../platform/limits/limits.ts';
import { ApiError } from '../../platform/api-error.ts';

/** OWASP's first choice for scrypt: N = 2^17, r = 8, p = 1. One hash takes 128 MB. */
const SCRYPT_COST = { ln: 17, r: 8, p: 1 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;
/** Half of the libuv thread pool; file and DNS operations need the other half. */
const MAX_CONCURRENT_HASHES = 2;
/** Allows 256 concurrent registrations from one IP address. */
const MAX_WAITING_PER_ADDRESS = 300;
const MAX_WAITING = 3_000;

const HASH_PATTERN = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([^$]+)\$([^$]+)$/;

const encodeHash = (salt: Buffer, key: Buffer): string =>
  `$scrypt$ln=${SCRYPT_COST.ln},r=${SCRYPT_COST.r},p=${SCRYPT_COST.p}$${salt.toString('base64url')}$${key.toString('base64url')}`;

/** Verified when the username is unknown, so that response time does not reveal whether it exists. */
const DUMMY_HASH = encodeHash(randomBytes(SALT_BYTES), randomBytes(KEY_BYTES));

const createConnectionClosedError = (): ApiError => new ApiError('malformed', 'The connection has closed.');

function deriveKey(password: string, salt: Buffer, { ln, r, p }: typeof SCRYPT_COST): Promise<Buffer> {
  const options = { N: 2 ** ln, r, p, maxmem: 256 * r * 2 ** ln };
  return new Promise((resolve, reject) =>
    // Normalize to NFKC, because keyboards emit å in either composed or decomposed form.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

/** The request that needs a password hash. */
export interface Requester {
  address: string;
  getAbortSignal(): AbortSignal;
  deadline: Deadline;
}

/**
 * Runs scrypt on the thread pool, `MAX_CONCURRENT_HASHES` at a time, round-robin by IP address. Each hash stores its
 * cost parameters, so `SCRYPT_COST` can be raised.
 */
export class PasswordHasher {
  private readonly limits: Limits;
  private runningCount = 0;
  private readonly waiting = new FairQueue<() => void>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  async hashPassword(requester: Requester, password: string): Promise<string> {
    const salt = randomBytes(SALT_BYTES);
    return encodeHash(salt, await this.runQueued(requester, () => deriveKey(password, salt, SCRYPT_COST)));
  }

  async verifyPassword(requester: Requester, password: string, storedHash = DUMMY_HASH): Promise<boolean> {
    const [, ln, r, p, salt, key] = HASH_PATTERN.exec(storedHash) ?? [];
    if (!salt || !key) throw new Error('accounts.password_hash is not a valid scrypt hash.');
    const cost = { ln: Number(ln), r: Number(r), p: Number(p) };
    const derivedKey = await this.runQueued(requester, () =>
      deriveKey(password, Buffer.from(salt, 'base64url'), cost),
    );
    return timingSafeEqual(derivedKey, Buffer.from(key, 'base64url'));
  }

  private async runQueued<T>(requester: Requester, operation: () => Promise<T>): Promise<T> {
    const { limits, waiting } = this;
    limits.assertBelowLimit(
      waiting.countEntries(requester.address),
      MAX_WAITING_PER_ADDRESS,
      'waiting passwords for each address',
    );
    limits.assertBelowLimit(waiting.size, MAX_WAITING, 'waiting passwords');
    requester.deadline.assertNotExpired();
    // The deadline is paused because a full queue takes about a minute, and a timed-out client would only retry.
    return requester.deadline.runWithTimerPaused(async () => {
      await this.acquireSlot(requester);
      try {
        return await operation();
      } finally {
        const next = waiting.dequeue();
        if (next) next();
        else this.runningCount--;
      }
    });
  }

  private async acquireSlot(requester: Requester): Promise<void> {
    const abortSignal = requester.getAbortSignal();
    if (abortSignal.aborted) throw createConnectionClosedError();
    if (this.runningCount < MAX_CONCURRENT_HASHES) return void this.runningCount++;
    await new Promise<void>((resolve, reject) => {
      this.waiting.enqueue(requester.address, resolve);
      abortSignal.addEventListener('abort', () => {
        this.waiting.remove(requester.address, resolve);
        reject(createConnectionClosedError());
      });
    });
  }
}
