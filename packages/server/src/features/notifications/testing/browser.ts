/** The user agent's side of Web Push, implemented from RFC 8291 and RFC 8292 as an independent check of the library. */
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';

export function createSubscription(endpoint) {
  const curve = createECDH('prime256v1');
  const [point, auth] = [curve.generateKeys(), randomBytes(16)];
  const deriveKey = (secret, salt, info, length) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  return {
    json: { endpoint, keys: { p256dh: point.toString('base64url'), auth: auth.toString('base64url') } },
    decrypt(body) {
      const [salt, sender, ciphertext] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), point, sender]);
      const secret = deriveKey(curve.computeSecret(sender), auth, info, 32);
      const cipher = createDecipheriv(
        'aes-128-gcm',
        deriveKey(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
        deriveKey(secret, salt, 'Content-Encoding: nonce\0', 12),
      ).setAuthTag(ciphertext.subarray(-16));
      const padded = Buffer.concat([cipher.update(ciphertext.subarray(0, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** Returns the JWT claims of a VAPID Authorization header, or null if `publicKey` did not sign them. */
export function verifyVapidClaims(authorization, publicKey) {
  const [, signed, signature, headerKey] = /^vapid t=(.+)\.(.+), ?k=(.+)$/.exec(authorization);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isValid = verify(
    'sha256',
    Buffer.from(signed),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isValid && headerKey === publicKey
    ? JSON.parse(Buffer.from(signed.split('.')[1], 'base64url'))
    : null;
}

let subscriptionCount = 0;

/** Subscribes `caller` at a mock push service. `messages()` returns the decrypted messages that it has received. */
export async function subscribeToReceiver(receiver, caller, extraFields = {}) {
  const path = `/push/${++subscriptionCount}`;
  const { json, decrypt } = createSubscription(receiver.url + path);
  await caller.post('/me/push', { ...json, ...extraFields });
  const messages = () => receiver.at(path).map(({ body }) => decrypt(body));
  return { path, json, messages, kinds: () => messages().map(({ kind }) => kind) };
}
