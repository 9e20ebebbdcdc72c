/**
 * Writes the server's UTS #39 confusables table from ICU, the Unicode Consortium's library. Node.js does not
 * expose its own copy of that API. A new table needs a migration: see `rekeyUsernames`.
 *
 *   node tools/unicode/export-confusables.js /path/to/libicui18n.so.78 > packages/server/src/platform/unicode/confusables.json
 */
import { DynamicLibrary } from 'node:ffi';

const MAX_CODE_POINT = 0x10ffff;
const libraryPath = process.argv[2] ?? '';
const icuVersion = /\.so\.(\d+)/.exec(libraryPath)?.[1];
if (!icuVersion) throw new Error('Usage: export-confusables.js /path/to/libicui18n.so.VERSION');

const library = new DynamicLibrary(libraryPath);
const openChecker = library.getFunction(`uspoof_open_${icuVersion}`, {
  arguments: ['buffer'],
  return: 'pointer',
});
const getSkeleton = library.getFunction(`uspoof_getSkeletonUTF8_${icuVersion}`, {
  arguments: ['pointer', 'uint32', 'string', 'int32', 'buffer', 'int32', 'buffer'],
  return: 'int32',
});
const status = Buffer.alloc(4);
const output = Buffer.alloc(256);
const checker = openChecker(status);

/** @type {Record<string, string>} */
const prototypes = {};
for (let codePoint = 1; codePoint <= MAX_CODE_POINT; codePoint++) {
  const character = String.fromCodePoint(codePoint);
  // The server looks characters up after normalization.
  if (/\p{C}/u.test(character) || character.normalize('NFKD') !== character) continue;
  const length = getSkeleton(checker, 0, character, -1, output, output.length, status);
  if (status.readInt32LE() > 0)
    throw new Error(`ICU error ${status.readInt32LE()} for code point ${codePoint}`);
  const skeleton = output.toString('utf8', 0, length);
  if (skeleton !== '' && skeleton !== character) prototypes[character] = skeleton;
}
console.log(JSON.stringify(prototypes));
