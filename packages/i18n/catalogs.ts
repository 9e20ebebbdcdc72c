/** Reads and compiles `locales/<language>/<namespace>.json`, for the server, the client's build and tests. */
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import {
  createTranslator,
  DEFAULT_LANGUAGE,
  matchLanguage,
  type CompiledMessages,
  type Translate,
} from './translator.ts';

/** ICU messages by key. */
type Messages = Record<string, string>;

/** The server's build copies this directory next to the bundle. */
export const LOCALES_DIRECTORY = path.join(import.meta.dirname, 'locales');

export const LANGUAGES = readdirSync(LOCALES_DIRECTORY).filter((name) => !name.startsWith('.'));

/** Returns the messages of `language` by namespace. */
export function readNamespaces(language: string): Record<string, Messages> {
  const directory = path.join(LOCALES_DIRECTORY, language);
  return Object.fromEntries(
    readdirSync(directory)
      .filter((file) => file.endsWith('.json'))
      .map((file) => [
        path.basename(file, '.json'),
        JSON.parse(readFileSync(path.join(directory, file), 'utf8')),
      ]),
  );
}

export const readMessages = (language: string): Messages =>
  Object.assign({}, ...Object.values(readNamespaces(language)));

function compileMessage(message: string): CompiledMessages[string] {
  const ast = parse(message, { ignoreTag: true });
  return ast.every(isLiteralElement) ? ast.map(({ value }) => value).join('') : ast;
}

/** Compiles every key of `source`, from `translation` unless that message is missing, blank or malformed. */
export function compileMessages(source: Messages, translation: Messages): CompiledMessages {
  return Object.fromEntries(
    Object.entries(source).map(([key, message]) => {
      try {
        return [key, compileMessage(translation[key]?.trim() ? translation[key] : message)];
      } catch {
        return [key, compileMessage(message)];
      }
    }),
  );
}

export const compileLanguage = (language: string): CompiledMessages =>
  compileMessages(readMessages(DEFAULT_LANGUAGE), readMessages(language));

/** Returns the supported language for a BCP 47 `tag`, or English. */
export const resolveLanguage = (tag?: string | null): string => matchLanguage([tag ?? ''], LANGUAGES);

const translators = new Map<string, Translate>();

export const getTranslator = (tag?: string | null): Translate =>
  translators.getOrInsertComputed(resolveLanguage(tag), (language) =>
    createTranslator(language, compileLanguage(language)),
  );
