/** Reads replay files for commands. Browser code must not import this module. */
import { createReadStream } from 'node:fs';
import type { Replay } from './replay.ts';
import { describeFailure } from './replay-failures.ts';
import { MAX_REPLAY_BYTES, readReplay } from './replay-file.ts';
import { verifyReplay } from './replay-verify.ts';
import type { Witness } from './replay-witness.ts';

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission is denied',
};

/** Returns the replay in `file` if it is valid and follows from its seed, and otherwise an error message. */
export async function loadVerifiedReplay(
  file: string,
  witness: Witness = {},
): Promise<{ replay: Replay } | { error: string }> {
  let bytes: Buffer;
  try {
    // Reads at most `MAX_REPLAY_BYTES` + 1 bytes, so that an oversized file is rejected without being loaded.
    bytes = Buffer.concat(await createReadStream(file, { end: MAX_REPLAY_BYTES }).toArray());
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { error: `Cannot read ${file}: ${FILE_ERRORS[code] ?? message}.` };
  }
  const result = readReplay(bytes);
  if ('failure' in result) return { error: describeFailure(result.failure) };
  const failure = verifyReplay(result.replay, witness);
  return failure ? { error: describeFailure(failure) } : result;
}
