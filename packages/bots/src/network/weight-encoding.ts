/** Network weights as base64 of little-endian 16-bit fixed-point numbers. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';

const SCALE = 2048;
/** Rounding to multiples of this makes the file compress better. */
const STEP = 4;

export function encodeWeights(weights: ArrayLike<number>): string {
  const fixedPoint = Int16Array.from(weights, (weight) =>
    Math.max(-0x8000, Math.min(0x8000 - STEP, Math.round((weight * SCALE) / STEP) * STEP)),
  );
  return toBase64(new Uint8Array(fixedPoint.buffer));
}

export function decodeWeights(text: string): Float64Array {
  const { buffer, byteOffset, byteLength } = fromBase64(text);
  return new Float64Array(new Int16Array(buffer, byteOffset, byteLength / 2)).map((value) => value / SCALE);
}
