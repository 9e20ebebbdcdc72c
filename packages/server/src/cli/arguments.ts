import { parseArgs } from 'node:util';
import { SetupError } from '../platform/config.ts';
import { COMMANDS, type Command } from './commands.ts';
import { NAME } from './help.ts';

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  'data-dir': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type ParsedArguments =
  'help' | 'version' | { command: Command; argument: string; settings: Record<string, string> };

const createUsageError = (message: string): SetupError => new SetupError(`${message}. See ${NAME} --help.`);

function parseOptions(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw createUsageError((error as Error).message.split(/\.\s/)[0] ?? '');
  }
}

function matchesUsage({ usage }: Command, words: readonly string[]): boolean {
  const expected = usage.split(' ');
  return (
    expected.length === words.length &&
    expected.every((word, index) => (/^[A-Z]+$/.test(word) ? words[index] : word === words[index]))
  );
}

export function readArguments(args: string[]): ParsedArguments {
  const { values, positionals } = parseOptions(args);
  if (values.help || positionals[0] === 'help') return 'help';
  if (values.version) return 'version';

  const words = positionals.length > 0 ? positionals : ['serve'];
  const command = COMMANDS.find((each) => matchesUsage(each, words));
  if (!command) {
    const near = COMMANDS.map(({ usage }) => usage).filter((usage) => usage.split(' ')[0] === words[0]);
    throw createUsageError(
      near.length > 0 ? `Usage: ${near.join(', or ')}` : `There is no command "${words[0]}"`,
    );
  }
  const given = Object.entries({ PORT: values.port, HOST: values.host, DATA_DIR: values['data-dir'] });
  const settings = Object.fromEntries(given.flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return { command, argument: words.at(-1) ?? '', settings };
}
