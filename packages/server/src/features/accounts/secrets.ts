/** Recovery codes and device keys. Both have high entropy, so a fast hash is sufficient. */
import { createHmac, randomBytes } from 'node:crypto';
import { customAlphabet } from 'nanoid';
import { hashToken, areSecretsEqual } from '../../platform/users/user-service.ts';

/** Crockford's base 32, which omits visually ambiguous characters. */
const generateCodeGroup = customAlphabet('0123456789ABCDEFGHJKMNPQRSTVWXYZ', 4);
const GROUP_COUNT = 6;

/** 120 random bits. */
export const generateRecoveryCode = (): string =>
  Array.from({ length: GROUP_COUNT }, () => generateCodeGroup()).join('-');

/** Normalizes case, separators and the characters O, I and L before hashing, to tolerate transcription errors. */
export const hashRecoveryCode = (code: string): string =>
  hashToken(code.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1'));

/**
 * An HMAC that proves that a device knew the current password. It grants no access, and a password change invalidates
 * it.
 */
export const createDeviceKey = (
  passwordHash: string,
  nonce = randomBytes(12).toString('base64url'),
): string => `${nonce}.${createHmac('sha256', passwordHash).update(nonce).digest('base64url')}`;

export const isDeviceKey = (key: string, passwordHash: string): boolean =>
  areSecretsEqual(key, createDeviceKey(passwordHash, key.split('.')[0]));
