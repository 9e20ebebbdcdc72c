/**
 * The WebAssembly SIMD kernel of the master's networks, in the text format. Templates unroll its loops.
 * packages/bots/src/network/kernel.ts says what each function does.
 */
import initWabt from 'wabt';

/** A block of 32 floats is 8 vectors, which stay in registers. */
const unrollVectors = (code: (vector: string, offset: string, index: number) => string, length = 8): string =>
  Array.from({ length }, (_, index) => code(`$v${index}`, `offset=${index * 16}`, index)).join('\n');

const VECTORS = unrollVectors((vector) => `(local ${vector} v128)`);
const emitLocalGet = (name: string): string => `(local.get $${name})`;
const emitAdd = (a: string, b: string): string => `(i32.add ${a} ${b})`;
const emitConstant = (value: number): string => `(i32.const ${value})`;
const emitIncrement = (name: string, by: string): string =>
  `(local.set $${name} ${emitAdd(emitLocalGet(name), by)})`;
const emitParams = (type: string, names: string): string =>
  names.replace(/\w+/g, (name) => `(param $${name} ${type})`);

/** Runs `body` with `name` going from `from` up to `to`. */
const emitLoop = (name: string, from: string, to: string, step: number, body: string): string => `
  (local.set $${name} ${from})
  (block (loop
    (br_if 1 (i32.ge_u ${emitLocalGet(name)} ${to}))
    ${body}
    ${emitIncrement(name, emitConstant(step))}
    (br 0)))`;

const emitBlockLoop = (body: string): string =>
  emitLoop('block', emitConstant(0), emitLocalGet('bytes'), 128, body);
const emitEntryLoop = (body: string): string =>
  emitLoop('entry', emitLocalGet('list'), emitLocalGet('end'), 8, body);
const emitBlockAddress = (address: string): string => emitAdd(address, emitLocalGet('block'));
const ENTRY_ROW = `(i32.load ${emitLocalGet('entry')})`;
const ENTRY_VALUE = `(v128.load32_splat offset=4 ${emitLocalGet('entry')})`;
const LOCALS = `(local $block i32) (local $entry i32) (local $at i32) (local $scale v128) ${VECTORS}`;

const emitBlockLoad = (address: string): string => `
  (local.set $at ${emitBlockAddress(address)})
  ${unrollVectors((vector, offset) => `(local.set ${vector} (v128.load ${offset} ${emitLocalGet('at')}))`)}`;

/** The number of rows that `combine` reads side by side. Whole rows in sequence suit the hardware prefetcher. */
const ROWS = 4;
const unrollRows = (code: (row: number) => string): string => unrollVectors((_, __, row) => code(row), ROWS);
const emitRowPair = (first: number, offset: string): string =>
  `(f32x4.add ${[first, first + 1].map((row) => `(f32x4.mul (local.get $v${row}) (v128.load ${offset} ${emitBlockAddress(emitLocalGet(`row${row}`))}))`).join(' ')})`;

// Zero entries pad the list to a multiple of `ROWS`.
const combine = `(func (export "combine") ${emitParams('i32', 'out bias list end bytes')} ${LOCALS}
  ${unrollRows((row) => `(local $row${row} i32)`)}
  ${unrollRows((row) => `(i64.store offset=${row * 8} ${emitLocalGet('end')} (i64.const 0))`)}
  (loop
    ${unrollRows(
      (row) => `(local.set $row${row} (i32.load offset=${row * 8} ${emitLocalGet('list')}))
      (local.set $v${row} (v128.load32_splat offset=${row * 8 + 4} ${emitLocalGet('list')}))`,
    )}
    ${emitBlockLoop(
      unrollVectors(
        (_, offset) => `(v128.store ${offset} ${emitBlockAddress(emitLocalGet('out'))}
          (f32x4.add (v128.load ${offset} ${emitBlockAddress(emitLocalGet('bias'))})
            (f32x4.add ${emitRowPair(0, offset)} ${emitRowPair(2, offset)})))`,
      ),
    )}
    (local.set $bias ${emitLocalGet('out')})
    ${emitIncrement('list', emitConstant(ROWS * 8))}
    (br_if 0 (i32.lt_u ${emitLocalGet('list')} ${emitLocalGet('end')}))))`;

// Branchless: always writes the entry, and advances `list` only if the value is positive.
const listPositive = `(func (export "listPositive") ${emitParams('i32', 'values bytes list row stride')} (result i32)
  (local $at i32) (local $end i32) (local $bits i32)
  (local.set $end ${emitAdd(emitLocalGet('values'), emitLocalGet('bytes'))})
  ${emitLoop(
    'at',
    emitLocalGet('values'),
    emitLocalGet('end'),
    32,
    unrollVectors(
      (_, __, index) => `
      (local.set $bits (i32.load offset=${index * 4} ${emitLocalGet('at')}))
      (i32.store ${emitLocalGet('list')} ${emitLocalGet('row')})
      (i32.store offset=4 ${emitLocalGet('list')} ${emitLocalGet('bits')})
      ${emitIncrement('list', `(i32.shl (i32.gt_s ${emitLocalGet('bits')} ${emitConstant(0)}) ${emitConstant(3)})`)}
      ${emitIncrement('row', emitLocalGet('stride'))}`,
    ),
  )}
  ${emitLocalGet('list')})`;

const addGradients = `(func (export "addGradients") ${emitParams('i32', 'delta list end bytes shift')} ${LOCALS}
  ${emitBlockLoop(`
    ${emitBlockLoad(emitLocalGet('delta'))}
    ${emitEntryLoop(`
      (local.set $at ${emitAdd(emitBlockAddress(ENTRY_ROW), emitLocalGet('shift'))})
      (local.set $scale ${ENTRY_VALUE})
      ${unrollVectors(
        (vector, offset) => `(v128.store ${offset} ${emitLocalGet('at')}
          (f32x4.add (v128.load ${offset} ${emitLocalGet('at')}) (f32x4.mul ${emitLocalGet('scale')} (local.get ${vector}))))`,
      )}`)}`)})`;

const emitLaneExtract = (index: number): string => `(f32x4.extract_lane ${index} ${emitLocalGet('scale')})`;

const backPropagate = `(func (export "backPropagate") ${emitParams('i32', 'out delta list end bytes rows')} ${LOCALS}
  ${emitEntryLoop(`
    (local.set $scale (v128.const f32x4 0 0 0 0))
    ${emitBlockLoop(`
      ${emitBlockLoad(ENTRY_ROW)}
      (local.set $at ${emitBlockAddress(emitLocalGet('delta'))})
      ${unrollVectors(
        (vector, offset) => `(local.set $scale
          (f32x4.add ${emitLocalGet('scale')} (f32x4.mul (local.get ${vector}) (v128.load ${offset} ${emitLocalGet('at')}))))`,
      )}`)}
    (f32.store
      ${emitAdd(emitLocalGet('out'), `(i32.shl (i32.div_u (i32.sub ${ENTRY_ROW} ${emitLocalGet('rows')}) ${emitLocalGet('bytes')}) ${emitConstant(2)})`)}
      (f32.add (f32.add ${emitLaneExtract(0)} ${emitLaneExtract(1)}) (f32.add ${emitLaneExtract(2)} ${emitLaneExtract(3)})))`)})`;

const emitSplat = (value: number): string => `(v128.const f32x4 ${value} ${value} ${value} ${value})`;
const emitBufferAddress = (index: number): string =>
  emitAdd(emitLocalGet('at'), `(i32.mul ${emitLocalGet('bytes')} ${emitConstant(index)})`);
const emitMovingAverage = (address: string, keep: number, fresh: string): string =>
  `(f32x4.add (f32x4.mul ${emitSplat(keep)} (v128.load ${address})) (f32x4.mul ${emitSplat(1 - keep)} ${fresh}))`;

// The 1e-12 term keeps the moving averages of unused rows out of the slow subnormal range.
const adam = `(func (export "adam") ${emitParams('i32', 'bytes')} ${emitParams('f32', 'rate keep')} ${LOCALS}
  ${emitLoop(
    'at',
    emitConstant(0),
    emitLocalGet('bytes'),
    16,
    `(local.set $v0 (f32x4.add ${emitSplat(1e-12)} (v128.load ${emitBufferAddress(1)})))
    (local.set $v1 ${emitMovingAverage(emitBufferAddress(2), 0.9, emitLocalGet('v0'))})
    (local.set $v2 ${emitMovingAverage(emitBufferAddress(3), 0.998, `(f32x4.mul ${emitLocalGet('v0')} ${emitLocalGet('v0')})`)})
    (v128.store ${emitBufferAddress(1)} ${emitSplat(0)})
    (v128.store ${emitBufferAddress(2)} ${emitLocalGet('v1')})
    (v128.store ${emitBufferAddress(3)} ${emitLocalGet('v2')})
    (v128.store ${emitLocalGet('at')} (f32x4.sub
      (f32x4.mul (f32x4.splat ${emitLocalGet('keep')}) (v128.load ${emitLocalGet('at')}))
      (f32x4.div
        (f32x4.mul (f32x4.splat ${emitLocalGet('rate')}) ${emitLocalGet('v1')})
        (f32x4.add ${emitSplat(1e-3)} (f32x4.sqrt ${emitLocalGet('v2')})))))`,
  )})`;

const SOURCE = `(module (import "host" "memory" (memory 1))
  ${combine} ${listPositive} ${addGradients} ${backPropagate} ${adam})`;

/** The module in base64. */
export async function compileKernel(): Promise<string> {
  const module = (await initWabt()).parseWat('kernel.wat', SOURCE, { simd: true });
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}
