/**
 * The cookie from which a page recovers its session after the browser has erased script storage. It holds the token
 * encrypted with a site-wide key, so it is not itself a bearer token, and it ends with the session.
 */
import { createHash, randomBytes } from 'node:crypto';
import { COOKIE_LIFETIME_DAYS } from '@evr/protocol';
import { decryptJson, encryptJson, KEY_BYTES } from '../encryption.ts';
import type { Database } from '../storage/storage.ts';

export interface CookieSession {
  token: string;
  /** Identifies a closed user, whose sessions may be deleted. */
  userId: string;
}

interface CookieKey {
  /** Unique per site, because sites on different ports or nested paths of one host share their cookies. */
  cookieName: string;
  encryptionKey: Buffer;
}

/** Creates the key on first use. The primary key makes concurrent nodes agree. */
async function loadKey(db: Database): Promise<CookieKey> {
  await db
    .insertInto('cookie_key')
    .values({ id: 1, secret: randomBytes(KEY_BYTES).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { secret } = await db.selectFrom('cookie_key').select('secret').executeTakeFirstOrThrow();
  return {
    cookieName: `evr-${createHash('sha256').update(secret).digest('hex').slice(0, 8)}`,
    encryptionKey: Buffer.from(secret, 'hex'),
  };
}

export class SessionCookie {
  private readonly db: Database;
  private readonly path: string;
  private key: CookieKey | undefined;

  constructor(db: Database, path: string) {
    this.db = db;
    this.path = path;
  }

  async readSession(getCookie: (name: string) => string | undefined): Promise<CookieSession | undefined> {
    const { cookieName, encryptionKey } = await this.getKey();
    const value = getCookie(cookieName);
    return value ? (decryptJson(encryptionKey, value) as CookieSession | undefined) : undefined;
  }

  /** Returns the `Set-Cookie` header that stores `session`, or that deletes the cookie if `session` is null. */
  async formatHeader(session: CookieSession | null, isSecure: boolean): Promise<string> {
    const { cookieName, encryptionKey } = await this.getKey();
    return [
      `${cookieName}=${session ? encryptJson(encryptionKey, session) : ''}`,
      `Max-Age=${session ? COOKIE_LIFETIME_DAYS * 24 * 3_600 : 0}`,
      `Path=${this.path}`,
      'HttpOnly',
      'SameSite=Strict',
      ...(isSecure ? ['Secure'] : []),
    ].join('; ');
  }

  private async getKey(): Promise<CookieKey> {
    return (this.key ??= await loadKey(this.db));
  }
}
