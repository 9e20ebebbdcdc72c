import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import type { Database } from '../../platform/storage/storage.ts';

/** Half of a token's 12-hour validity. Apple's push service asks senders to renew at most once an hour. */
const TOKEN_REUSE_MS = 6 * 60 * 60_000;

/** The VAPID subject must be an https or mailto URL, and Apple's push service rejects localhost. */
function getSubject(siteUrl: string): string {
  const { hostname } = new URL(siteUrl);
  return hostname === 'localhost' ? 'mailto:nobody@example.org' : `https://${hostname}`;
}

/** Identifies the site to push services (RFC 8292). */
export class VapidSigner {
  private readonly db: Database;
  private keys: VapidKeys | undefined;
  /** `Authorization` headers by audience and subject, all signed after `createdAt`. */
  private cache = { createdAt: 0, headers: new Map<string, string>() };

  constructor(db: Database) {
    this.db = db;
  }

  /** Generates the key pair on first use. It is stored in the database, so subscriptions survive a restore. */
  async getKeys(): Promise<VapidKeys> {
    if (this.keys) return this.keys;
    const { publicKey, privateKey } = generateVAPIDKeys();
    await this.db
      .insertInto('push_keys')
      .values({ id: 1, public_key: publicKey, private_key: privateKey })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const stored = this.db
      .selectFrom('push_keys')
      .select(['public_key as publicKey', 'private_key as privateKey']);
    return (this.keys = await stored.executeTakeFirstOrThrow());
  }

  async getAuthorization(endpoint: string, siteUrl: string): Promise<string> {
    const { publicKey, privateKey } = await this.getKeys();
    if (Date.now() - this.cache.createdAt > TOKEN_REUSE_MS)
      this.cache = { createdAt: Date.now(), headers: new Map() };
    const [audience, subject] = [new URL(endpoint).origin, getSubject(siteUrl)];
    const key = `${audience} ${subject}`;
    const header =
      this.cache.headers.get(key) ??
      getVapidHeaders(audience, subject, publicKey, privateKey, 'aes128gcm').Authorization;
    this.cache.headers.set(key, header);
    return header;
  }
}
