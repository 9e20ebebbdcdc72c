import path from 'node:path';
import { parseArgs } from 'node:util';
import { SIDES } from '@evr/game';
import type { Replay, Witness } from '@evr/protocol';
import { loadVerifiedReplay } from '@evr/protocol/node';

const USAGE = `Usage: npm run verify -- FILE [--commitment HEX] [--empire-entropy HEX] [--rebels-entropy HEX]

Plays a replay file again from its seed, with no server. Exits 0 if the file is true, 1 with the
reason if it is not, and 2 if the command itself is wrong.

  --commitment HEX       the commitment that you noted before you picked your characters
  --empire-entropy HEX   the entropy that you sent with your pick, as the Empire
  --rebels-entropy HEX   the same, as the Rebels`;

interface Outcome {
  readonly code: 0 | 1 | 2;
  readonly message: string;
}

function parseHex(option: string, text: string | undefined, minDigits: number): string | undefined {
  const digits = text?.trim().toLowerCase();
  if (digits === undefined || (/^[0-9a-f]{1,64}$/.test(digits) && digits.length >= minDigits)) return digits;
  throw new Error(`--${option} takes ${minDigits < 64 ? 'up to ' : ''}64 hex digits.`);
}

function parseArguments(args: string[]): { file: string; witness: Witness } | 'help' {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      commitment: text,
      'empire-entropy': text,
      'rebels-entropy': text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return 'help';
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) {
    throw new Error('Name one file. With npm, put -- before the file and the options.');
  }
  const entropy = Object.fromEntries(
    SIDES.map((side) => [side, parseHex(`${side}-entropy`, values[`${side}-entropy`], 1)]),
  );
  return { file, witness: { commitment: parseHex('commitment', values.commitment, 64), entropy } };
}

function formatReport({ steps, result, commitment }: Replay, witness: Witness): string {
  return [
    `Verified: all ${steps.length} steps and the result follow from the seed.`,
    `Result: ${result.winner ? `the ${result.winner} won` : 'no winner'} (${result.reason}).`,
    `Commitment: ${commitment}`,
    witness.commitment
      ? 'It is the commitment that you gave.'
      : 'Give --commitment to check that it is the one you were shown before the match.',
  ].join('\n');
}

/** `directory` is the user's working directory. */
export async function verifyCommand(args: string[], directory: string): Promise<Outcome> {
  let request: ReturnType<typeof parseArguments>;
  try {
    request = parseArguments(args);
  } catch (error) {
    return { code: 2, message: `${(error as Error).message}\n\n${USAGE}` };
  }
  if (request === 'help') return { code: 0, message: USAGE };

  const result = await loadVerifiedReplay(path.resolve(directory, request.file), request.witness);
  return 'error' in result
    ? { code: 1, message: `Not verified. ${result.error}` }
    : { code: 0, message: formatReport(result.replay, request.witness) };
}
