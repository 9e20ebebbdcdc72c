import { createCipheriv, createHash } from 'node:crypto';
import { createInitialState } from '../rules/setup.ts';
import { DEFAULT_OPTIONS } from '../state.ts';
import {
  computeCommitment,
  generateSeed,
  createKeyStream,
  deriveStreamKey,
  createMatchRandom,
} from './stream.ts';

const SEED = '00'.repeat(31) + '01';

function readHexWords(readWord, first, count) {
  const bytes = Buffer.alloc(count * 4);
  for (let word = 0; word < count; word++) bytes.writeUInt32LE(readWord(first + word), word * 4);
  return bytes.toString('hex');
}

// RFC 8439, appendix A.1: the four vectors whose nonce is zero.
test.each([
  [
    '00'.repeat(32),
    0,
    '76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586',
  ],
  [
    '00'.repeat(32),
    1,
    '9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f',
  ],
  [
    '00'.repeat(31) + '01',
    1,
    '3aeb5224ecf849929b9d828db1ced4dd832025e8018b8160b82284f3c949aa5a8eca00bbb4a73bdad192b5c42f73f2fd4e273644c8b36125a64addeb006c13a0',
  ],
  [
    '00ff' + '00'.repeat(30),
    2,
    '72d54dfbf12ec44b362692df94137f328fea8da73990265ec1bbbea1ae9af0ca13b25aa26cb4a648cb9b9d1be65b2c0924a66c54d545ec1b7374f4872e99f096',
  ],
])('the stream is ChaCha20: key %s, block %i', (key, block, expected) => {
  expect(readHexWords(createKeyStream(Buffer.from(key, 'hex')), block * 16, 16)).toBe(expected);
});

test("a match's stream continues across blocks and across moves, as OpenSSL's does", () => {
  let state = createInitialState(DEFAULT_OPTIONS, SEED);
  const expected = createCipheriv('chacha20', deriveStreamKey(state.chance), Buffer.alloc(16));
  for (let move = 0; move < 20; move++) {
    state = JSON.parse(JSON.stringify(state));
    expect(readHexWords(createMatchRandom(state), 0, 7)).toBe(
      expected.update(Buffer.alloc(28)).toString('hex'),
    );
  }
  expect(state.chance.position).toBe(140);
});

test("the key depends on the seed and on each side's entropy, and on whose it is", () => {
  const deriveKey = (seed, empire, rebels) =>
    Buffer.from(deriveStreamKey({ seed, entropy: { empire, rebels }, position: 0 })).toString('hex');
  const keys = [
    deriveKey(SEED, '', ''),
    deriveKey(SEED, 'ab', ''),
    deriveKey(SEED, '', 'ab'),
    deriveKey(SEED, 'a', 'b'),
    deriveKey('ff'.repeat(32), '', ''),
  ];
  expect(new Set(keys).size).toBe(keys.length);
});

test("a commitment is the SHA-256 of a fresh seed's 32 bytes", () => {
  const seed = generateSeed();
  expect(seed).toMatch(/^[0-9a-f]{64}$/);
  expect(generateSeed()).not.toBe(seed);
  expect(computeCommitment(seed)).toBe(createHash('sha256').update(seed, 'hex').digest('hex'));
});
