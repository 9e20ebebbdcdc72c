/**
 * The inner loops of a network, in WebAssembly SIMD and in plain JavaScript. Arguments are byte addresses in
 * the kernel's buffer. A list runs from `list` to `end`, and each entry is a row's address and a float.
 * Rows are `bytes` long, which is a multiple of 128.
 */
import { fromBase64 } from '@exodus/bytes/base64.js';
import simd from './simd-kernel.json' with { type: 'json' };

export interface Kernel {
  readonly buffer: ArrayBuffer;
  /** out = bias + the sum of each entry's row times its value. */
  combine(out: number, bias: number, list: number, end: number, bytes: number): void;
  /** ReLU: lists the positive values, each with its row address, and returns the list's end. */
  listPositive(values: number, bytes: number, list: number, row: number, stride: number): number;
}

export interface TrainingKernel extends Kernel {
  /** Adds `delta` times each entry's value to the gradient of its row, at an offset of `shift` bytes. */
  addGradients(delta: number, list: number, end: number, bytes: number, shift: number): void;
  /** For each entry, stores its row times delta in `out`, at the row's number. */
  backPropagate(out: number, delta: number, list: number, end: number, bytes: number, rows: number): void;
  /** One step of AdamW. The buffer starts with the weights, the gradients and their two running means. */
  adam(bytes: number, rate: number, keep: number): void;
}

const PAGE_BYTES = 65536;

/** Throws where WebAssembly or its SIMD is missing or forbidden. */
export function createSimdKernel(bytes: number): TrainingKernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(simd.wasm)), {
    host: { memory },
  });
  return { ...(exports as unknown as TrainingKernel), buffer: memory.buffer };
}

export function createScalarKernel(size: number): Kernel {
  const buffer = new ArrayBuffer(size);
  const [floats, words] = [new Float32Array(buffer), new Int32Array(buffer)];
  return {
    buffer,
    combine(out, bias, list, end, bytes) {
      // Four sums at a time stay in registers.
      for (let offset = 0; offset < bytes >> 2; offset += 4) {
        const from = (bias >> 2) + offset;
        let a = floats[from] ?? 0;
        let b = floats[from + 1] ?? 0;
        let c = floats[from + 2] ?? 0;
        let d = floats[from + 3] ?? 0;
        for (let entry = list >> 2; entry < end >> 2; entry += 2) {
          const row = ((words[entry] ?? 0) >> 2) + offset;
          const value = floats[entry + 1] ?? 0;
          a += value * (floats[row] ?? 0);
          b += value * (floats[row + 1] ?? 0);
          c += value * (floats[row + 2] ?? 0);
          d += value * (floats[row + 3] ?? 0);
        }
        const to = (out >> 2) + offset;
        floats[to] = a;
        floats[to + 1] = b;
        floats[to + 2] = c;
        floats[to + 3] = d;
      }
    },
    listPositive(values, bytes, list, row, stride) {
      let entry = list >> 2;
      for (let index = 0; index < bytes >> 2; index++) {
        const value = floats[(values >> 2) + index] ?? 0;
        if (value <= 0) continue;
        words[entry++] = row + index * stride;
        floats[entry++] = value;
      }
      return entry << 2;
    },
  };
}

export function createFastestKernel(bytes: number): Kernel {
  try {
    return createSimdKernel(bytes);
  } catch {
    return createScalarKernel(bytes);
  }
}
