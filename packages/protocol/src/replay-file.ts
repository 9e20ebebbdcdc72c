/** Parses and serializes replay files. A failure is returned with its `cause`. */
import { getLatestRules } from '@evr/game';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { REPLAY_FORMAT, REPLAY_FORMAT_VERSION, replaySchema, type Replay } from './replay.ts';
import { isWellFormedEvent } from './replay-events.ts';

/** Hundreds of times the size of a typical match, so that a very long one still opens after pretty-printing. */
export const MAX_REPLAY_MEGABYTES = 16;
export const MAX_REPLAY_BYTES = MAX_REPLAY_MEGABYTES * 1024 * 1024;

export type ReadFailure =
  | { readonly cause: 'empty' | 'tooLarge' | 'brokenJson' | 'notReplay' }
  | { readonly cause: 'newer'; readonly formatVersion: number }
  | { readonly cause: 'newerRules'; readonly rulesVersion: number }
  | { readonly cause: 'damaged'; readonly field: string };

type ReadResult = { readonly replay: Replay } | { readonly failure: ReadFailure };

const formatFieldPath = (path: readonly PropertyKey[]): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);

/** Checks a parsed file. `verifyReplay` checks that the match in it follows the rules. */
export function parseReplay(value: unknown): ReadResult {
  const { format, formatVersion, rulesVersion } = Object(value) as Record<string, unknown>;
  if (format !== REPLAY_FORMAT) return { failure: { cause: 'notReplay' } };
  if (typeof formatVersion === 'number' && formatVersion > REPLAY_FORMAT_VERSION) {
    return { failure: { cause: 'newer', formatVersion } };
  }
  // Checked before the schema, because newer rules may have moves and events that the schema rejects.
  if (typeof rulesVersion === 'number' && rulesVersion > getLatestRules().version) {
    return { failure: { cause: 'newerRules', rulesVersion } };
  }
  const createDamagedResult = (path: readonly PropertyKey[]): ReadResult => ({
    failure: { cause: 'damaged', field: formatFieldPath(path) },
  });
  const { data: replay, error } = replaySchema.safeParse(value);
  if (!replay) return createDamagedResult(error.issues[0]?.path ?? []);
  for (const [index, { side, move, events }] of replay.steps.entries()) {
    if ((side === null) !== (move === null))
      return createDamagedResult(['steps', index, side ? 'move' : 'side']);
    const malformed = events.findIndex((event) => !isWellFormedEvent(event));
    if (malformed >= 0) return createDamagedResult(['steps', index, 'events', malformed]);
  }
  return { replay };
}

/** Decodes `bytes` as UTF-8, or as UTF-16 if they start with its byte-order mark, and validates the replay. */
export function readReplay(bytes: Uint8Array): ReadResult {
  if (bytes.length > MAX_REPLAY_BYTES) return { failure: { cause: 'tooLarge' } };
  const text = legacyHookDecode(bytes).trim();
  if (text === '') return { failure: { cause: 'empty' } };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { failure: { cause: text.startsWith('{') ? 'brokenJson' : 'notReplay' } };
  }
  return parseReplay(value);
}

/** Serializes a replay with one step per line, for readability and `diff`. */
export function writeReplay({ steps, ...head }: Replay): string {
  const fields = Object.entries(head).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},`);
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`).join(',\n');
  return ['{', ...fields, '  "steps": [', lines, '  ]', '}', ''].join('\n');
}
