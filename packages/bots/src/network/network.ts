/** A multilayer perceptron with sparse inputs, ReLU hidden layers and linear outputs. */
import { createFastestKernel, type Kernel } from './kernel.ts';

/** The number of inputs, and then each layer's width, which is a multiple of 32. */
export type Shape = readonly number[];

/** Byte addresses in the kernel's buffer. */
export interface Layer {
  readonly inputs: number;
  /** The length of a row of weights, and of the layer's sums. */
  readonly bytes: number;
  /** One row for each input, and then the biases. */
  readonly rows: number;
  readonly bias: number;
  /** The inputs that are not zero. */
  readonly list: number;
  end: number;
  readonly sums: number;
  readonly delta: number;
}

export const countWeights = (shape: Shape): number =>
  shape.slice(1).reduce((total, width, index) => total + ((shape[index] ?? 0) + 1) * width, 0);

/** The weights, and in training their gradients and two running means. */
const COPIES = 4;
/** The number of positions whose first-layer sums are cached. */
const CACHE_SIZE = 2048;

export class Network<K extends Kernel = Kernel> {
  readonly shape: Shape;
  readonly kernel: K;
  readonly layers: Layer[] = [];
  readonly weights: Float32Array;
  /** The results of the last `run`. */
  readonly outputs: Float32Array;
  readonly floats: Float32Array;
  readonly words: Int32Array;
  /** The word after the last input that was added. */
  cursor = 0;
  private readonly firstWord: number;
  private readonly rowBytes: number;
  /** The address of each key's cached sums. They take consecutive slots from `cacheStart`. */
  private readonly cache = new Map<object, number>();
  private readonly cacheStart: number;

  constructor(shape: Shape, createKernel = createFastestKernel as (bytes: number) => K) {
    this.shape = shape;
    let [rows, scratch] = [0, countWeights(shape) * 4 * COPIES];
    const reserve = (bytes: number): number =>
      (scratch += Math.ceil(bytes / 64) * 64) - Math.ceil(bytes / 64) * 64;
    shape.slice(1).forEach((width, index) => {
      const [inputs, bytes] = [shape[index] ?? 0, width * 4];
      const [list, sums, delta] = [reserve((inputs + 4) * 8), reserve(bytes), reserve(bytes)];
      this.layers.push({ inputs, bytes, rows, bias: rows + inputs * bytes, list, end: list, sums, delta });
      rows += (inputs + 1) * bytes;
    });
    this.rowBytes = this.layers[0]?.bytes ?? 0;
    this.cacheStart = reserve(CACHE_SIZE * this.rowBytes);
    this.kernel = createKernel(scratch);
    this.floats = new Float32Array(this.kernel.buffer);
    this.words = new Int32Array(this.kernel.buffer);
    this.weights = this.floats.subarray(0, countWeights(shape));
    this.outputs = new Float32Array(this.kernel.buffer, this.layers.at(-1)?.sums, shape.at(-1));
    this.firstWord = (this.layers[0]?.list ?? 0) >> 2;
  }

  clear(): void {
    this.cursor = this.firstWord;
  }

  add(input: number, value: number): void {
    this.words[this.cursor] = input * this.rowBytes;
    this.floats[this.cursor + 1] = value;
    this.cursor += 2;
  }

  /** The inputs added since `clear`, in the kernel's form. */
  get inputWords(): Int32Array {
    return this.words.subarray(this.firstWord, this.cursor);
  }

  /** Returns the address of the first layer's sums for the inputs that `setInputs` adds, which run once for a key. */
  getCachedSums<Key extends object>(key: Key, setInputs: (network: Network, key: Key) => void): number {
    const { cache, rowBytes } = this;
    const cached = cache.get(key);
    if (cached !== undefined) return cached;
    if (cache.size === CACHE_SIZE) cache.clear();
    const [address, { bias, list }] = [this.cacheStart + cache.size * rowBytes, this.layers[0] as Layer];
    setInputs(this, key);
    this.kernel.combine(address, bias, list, this.cursor << 2, rowBytes);
    cache.set(key, address);
    return address;
  }

  /** With `sums` from `getCachedSums`, the current inputs are added to the cached ones. */
  run(sums?: number): Float32Array {
    const { kernel, layers } = this;
    let previous: Layer | null = null;
    for (const layer of layers) {
      layer.end = previous
        ? kernel.listPositive(previous.sums, previous.bytes, layer.list, layer.rows, layer.bytes)
        : this.cursor << 2;
      kernel.combine(layer.sums, (!previous && sums) || layer.bias, layer.list, layer.end, layer.bytes);
      previous = layer;
    }
    return this.outputs;
  }
}

/** Allocates consecutive ranges of input indices. */
export class InputRanges {
  size = 0;

  allocate(count: number): number {
    return (this.size += count) - count;
  }
}
