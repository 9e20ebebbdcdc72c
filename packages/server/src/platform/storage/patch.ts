/**
 * The difference between two JSON values, as it is stored. A patch is one of:
 *
 * - `{ key: patch }`, which changes those fields of an object;
 * - `[start, removed, ...inserted]`, which splices an array;
 * - `[value]`, or a bare string, number, boolean or null, which replaces the value.
 *
 * Parts that are the same object count as unchanged without a look inside, so it needs values that are replaced
 * and never edited. It is not JSON Patch, which spells out a path for every change.
 */
export type Patch = string | number | boolean | null | readonly unknown[] | { readonly [key: string]: Patch };

type Fields = Readonly<Record<string, unknown>>;

const isPlainObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function diffArrays(before: readonly unknown[], after: readonly unknown[]): Patch {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, before.length - head - tail, ...after.slice(head, after.length - tail)];
}

/** Counts the fields in place of looking each up in `after`, because a lookup by a variable key is slow. */
function diffObjects(before: Fields, after: Fields): Patch {
  let removedCount = 0;
  for (const key in before) if (before[key] !== undefined) removedCount++;
  const changed: Record<string, Patch> = {};
  for (const key in after) {
    const value = after[key];
    if (value === undefined) continue;
    const previous = before[key];
    if (previous !== undefined) removedCount--;
    if (value !== previous) changed[key] = createPatch(previous, value);
  }
  return removedCount > 0 ? [after] : changed;
}

export function createPatch(before: unknown, after: unknown): Patch {
  if (Array.isArray(after)) return Array.isArray(before) ? diffArrays(before, after) : [after];
  if (isPlainObject(after)) return isPlainObject(before) ? diffObjects(before, after) : [after];
  return after as Patch;
}

/** Returns the patched value without mutating `before`. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) {
    if (patch.length === 1) return patch[0];
    const [start, removed, ...inserted] = patch as [number, number, ...unknown[]];
    return (before as unknown[]).toSpliced(start, removed, ...inserted);
  }
  if (!isPlainObject(patch)) return patch;
  const after = { ...(before as Fields) };
  for (const [key, inner] of Object.entries(patch)) after[key] = applyPatch(after[key], inner);
  return after;
}
