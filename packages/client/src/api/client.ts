import type { OperationKey, OperationResponse } from '@evr/protocol';
import { getErrorCode } from './errors.ts';
import { sendRequest, type OperationArguments, type RequestOptions } from './http.ts';
import { ensureSession, refreshUser } from './identity.ts';
import { invalidateQueries } from './query-client.ts';
import { getSession, setSession } from './session.ts';

export interface CallOptions {
  /** Creates a guest first if there is no session. */
  guest?: boolean;
  timeoutMs?: number;
}

/**
 * Calls an operation as the current user. Rejects with an `ApiError`. Every write invalidates the cached reads, also
 * when it fails, since a write with no response may have taken effect.
 */
export async function callApi<Key extends OperationKey>(
  operation: Key,
  ...[input, options]: OperationArguments<Key, CallOptions>
): Promise<OperationResponse<Key>> {
  const resolveToken = async (): Promise<string | undefined> =>
    (options?.guest ? await ensureSession() : getSession())?.token;
  const sendWithToken = (token: string | undefined): Promise<OperationResponse<Key>> =>
    sendRequest(
      operation,
      ...([input, { timeoutMs: options?.timeoutMs, token }] as OperationArguments<Key, RequestOptions>),
    );

  const token = await resolveToken();
  try {
    return await sendWithToken(token);
  } catch (error) {
    if (!token || getErrorCode(error) !== 'unauthorized') throw error;
    await refreshUser();
    if (getSession()?.token === token) throw error;
    return await sendWithToken(await resolveToken());
  } finally {
    // Read marks are frequent and affect one query. The timeout lets the caller store a new session first.
    if (operation === 'POST /me/inbox/read') invalidateQueries('GET /me/inbox');
    else if (!operation.startsWith('GET')) setTimeout(() => invalidateQueries());
  }
}

/** Renames the guest, or creates a guest with that name. */
export async function setGuestName(name: string): Promise<void> {
  const session = await ensureSession({ name });
  if (session.user.name === name) return;
  const { user } = await callApi('PATCH /me', { body: { name } }, { guest: true });
  const current = getSession();
  if (current?.user.id === user.id) setSession({ ...current, user });
}
