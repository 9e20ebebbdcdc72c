/**
 * Makes writes safe to repeat. The successful response to a request with an `Idempotency-Key` is stored, and a
 * repeat of that request gets it again. Both the row's id and its encryption key are derived from the whole request,
 * which is not stored, so the table reveals no token, password or recovery code.
 *
 * A handler that must not run twice stores its outcome in its own transaction, with one of the `OnceHelpers`. That
 * survives a crash before the response, and the primary key rolls back a concurrent repeat on another node.
 */
import { createHash } from 'node:crypto';
import { decryptJson, encryptJson, KEY_BYTES } from './encryption.ts';
import type { Limits } from './limits/limits.ts';
import type { Reporter } from './ops/reporter.ts';
import type { Database, Storage } from './storage/storage.ts';
import type { Tables } from './storage/tables.ts';
import type { DiskMonitor } from './limits/disk-monitor.ts';

const RESPONSE_TTL_MS = 24 * 60 * 60_000;

/** Stores `value` in the transaction of the write, and returns it. */
export type Save<Value> = (transaction: Database, value: Value) => Promise<Value>;

/**
 * For a response that is built after the commit. Runs `create`, which saves and returns the new row's id. On a repeat
 * it returns the saved id instead.
 */
export type CreateOnce = (create: (saveId: Save<string>) => Promise<string>) => Promise<string>;

export interface OnceHelpers<Response> {
  saveResponse: (transaction: Database, response: Response) => Promise<Response>;
  createOnce: CreateOnce;
}

type Handler = (helpers: OnceHelpers<unknown>) => Promise<unknown>;

/** Two requests are repeats of each other if all of these are equal. */
interface KeyedRequest {
  idempotencyKey: string;
  authorization: string;
  method: string;
  url: string;
  body: unknown;
}

interface Outcome {
  response?: unknown;
  createdId?: string;
}

interface RowSecrets {
  id: string;
  encryptionKey: Buffer;
}

interface Dependencies {
  storage: Storage;
  limits: Limits;
  diskMonitor: DiskMonitor;
  reporter: Reporter;
}

/** The `Save` of a request without a key. */
export const skipSaving = <Value>(_transaction: Database, value: Value): Promise<Value> =>
  Promise.resolve(value);

export const UNKEYED_HELPERS: OnceHelpers<unknown> = {
  saveResponse: skipSaving,
  createOnce: (create) => create(skipSaving),
};

function deriveSecrets(request: KeyedRequest): RowSecrets {
  const digest = createHash('sha512').update(JSON.stringify(request)).digest();
  return { id: digest.toString('hex', KEY_BYTES), encryptionKey: digest.subarray(0, KEY_BYTES) };
}

const toRow = ({ id, encryptionKey }: RowSecrets, outcome: Outcome): Tables['saved_responses'] => ({
  id,
  response: encryptJson(encryptionKey, outcome),
  expires_at: Date.now() + RESPONSE_TTL_MS,
});

export class IdempotencyStore {
  private readonly dependencies: Dependencies;
  /** This node's latest attempt for each row id. A repeat waits for it. */
  private readonly attempts = new Map<string, Promise<unknown>>();

  constructor(dependencies: Dependencies) {
    this.dependencies = dependencies;
  }

  /** Returns the stored response to `request`, or else runs `handle` and stores its result. */
  runOnce(request: KeyedRequest, address: string, handle: Handler): Promise<unknown> {
    const secrets = deriveSecrets(request);
    const attempt: Promise<unknown> = Promise.allSettled([this.attempts.get(secrets.id)])
      .then(async () => this.resumeRequest(secrets, await this.findOutcome(secrets), address, handle))
      .finally(() => this.attempts.get(secrets.id) === attempt && this.attempts.delete(secrets.id));
    this.attempts.set(secrets.id, attempt);
    return attempt;
  }

  async deleteExpired(): Promise<void> {
    const { db } = this.dependencies.storage;
    await db.deleteFrom('saved_responses').where('expires_at', '<=', Date.now()).execute();
  }

  private async findOutcome({ id, encryptionKey }: RowSecrets): Promise<Outcome | undefined> {
    const row = await this.dependencies.storage.db
      .selectFrom('saved_responses')
      .select('response')
      .where('id', '=', id)
      .executeTakeFirst();
    return row && (decryptJson(encryptionKey, row.response) as Outcome);
  }

  private async resumeRequest(
    secrets: RowSecrets,
    outcome: Outcome | undefined,
    address: string,
    handle: Handler,
  ): Promise<unknown> {
    if (outcome?.response !== undefined) return outcome.response;
    let isResponseSaved = false;
    const createSave =
      <Value>(field: keyof Outcome): Save<Value> =>
      async (transaction, value) => {
        await transaction
          .insertInto('saved_responses')
          .values(toRow(secrets, { [field]: value }))
          .execute();
        isResponseSaved = field === 'response';
        return value;
      };
    try {
      const response = await handle({
        saveResponse: createSave('response'),
        createOnce: async (create) => outcome?.createdId ?? create(createSave('createdId')),
      });
      if (!isResponseSaved) await this.saveAfterCommit(secrets, address, response);
      return response;
    } catch (error) {
      // The cause may be a concurrent repeat on another node that committed first.
      const laterOutcome = !outcome && (await this.findOutcome(secrets));
      if (!laterOutcome) throw error;
      return this.resumeRequest(secrets, laterOutcome, address, handle);
    }
  }

  /**
   * If this row is lost, a repeat runs the handler again, which changes nothing more. Such writes can be sent without
   * limit, so the `savedResponseKb` rate bounds the table.
   */
  private saveAfterCommit(secrets: RowSecrets, address: string, response: unknown): Promise<void> {
    const { storage, limits, diskMonitor, reporter } = this.dependencies;
    return reporter.runAndReport('idempotency', async () => {
      if (diskMonitor.isNearlyFull) return;
      const row = toRow(secrets, { response });
      if (await limits.isRateLimited('savedResponseKb', address, Math.ceil(row.response.length / 1024)))
        return;
      await storage.runUnsynced((db) =>
        db
          .insertInto('saved_responses')
          .values(row)
          .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
          .execute(),
      );
    });
  }
}
