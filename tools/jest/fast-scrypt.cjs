/**
 * Lowers scrypt's cost in tests, where each production hash would take a third of a second. The salts of hashes that a
 * release stored in `tests/fixtures` keep the real cost, so that signing in to those accounts tests the real function.
 */
const crypto = require('node:crypto');
const { globSync, readFileSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const path = require('node:path');

const TEST_COST = 16;

const fixtures = globSync(path.join(__dirname, '../../tests/fixtures/*.sql')).map((file) =>
  readFileSync(file),
);
const { scrypt } = crypto;

/**
 * @param {string} password
 * @param {Buffer} salt
 * @param {number} keyLength
 * @param {import('node:crypto').ScryptOptions} options
 * @param {(error: Error | null, key: Buffer) => void} callback
 */
function runScrypt(password, salt, keyLength, options, callback) {
  const isStored = fixtures.some((fixture) => fixture.includes(salt.toString('base64url')));
  scrypt(password, salt, keyLength, isStored ? options : { ...options, N: TEST_COST }, callback);
}

Object.assign(crypto, { scrypt: runScrypt });
syncBuiltinESMExports();
