/** Selects the language, and fetches the namespaces that the loaded chunks use. See tooling/messages.ts. */
import { createTranslator, matchLanguage, type CompiledMessages } from '@evr/i18n';
import { readPreference, subscribeToPreference, writePreference } from '../browser/preferences.ts';
import { getDateLocale } from './date-locale.ts';
import { currentTexts } from './useT.ts';

/** Both are replaced by the build. */
declare const CATALOG: { directory: string; languages: string[] };
declare const INITIAL_NAMESPACES: string[];

export const LANGUAGES = CATALOG.languages;

const requiredNamespaces = new Set(INITIAL_NAMESPACES);
const requestsByUrl = new Map<string, Promise<void>>();
const messagesByLanguage: Record<string, CompiledMessages> = {};
let activeLanguage: string | undefined;

/** The language's name in that language, such as "Português (Brasil)". */
export function getLanguageName(language: string): string {
  const names = new Intl.DisplayNames(language, { type: 'language', languageDisplay: 'standard' });
  const name = names.of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** Stores the preference only once the language has loaded, so that an offline start never depends on uncached files. */
export const setLanguage = (language: string): void =>
  void loadLanguage(language).then(() => writePreference('language', language), console.warn);

const getPreferredLanguage = (): string =>
  matchLanguage([readPreference('language', ''), ...navigator.languages], LANGUAGES);

const getMessages = (language: string): CompiledMessages => (messagesByLanguage[language] ??= {});

function loadNamespace(language: string, namespace: string): Promise<void> {
  const url = `${CATALOG.directory}/${language}/${namespace}.json`;
  const request =
    requestsByUrl.get(url) ??
    fetch(url).then(async (response) => {
      if (!response.ok) throw new Error(`GET ${url} failed with status ${response.status}`);
      Object.assign(getMessages(language), await response.json());
    });
  requestsByUrl.set(url, request);
  request.catch(() => requestsByUrl.delete(url));
  return request;
}

/** Also loads the namespaces that become required while it waits. */
async function loadLanguage(language: string): Promise<void> {
  const { size } = requiredNamespaces;
  await Promise.all([...requiredNamespaces].map((namespace) => loadNamespace(language, namespace)));
  if (requiredNamespaces.size > size) await loadLanguage(language);
}

async function applyPreferredLanguage(): Promise<void> {
  const language = getPreferredLanguage();
  await loadLanguage(language);
  if (language !== getPreferredLanguage()) return applyPreferredLanguage();
  if (language === activeLanguage) return;
  activeLanguage = document.documentElement.lang = language;
  currentTexts.set({ language, t: createTranslator(getDateLocale(language), getMessages(language)) });
}

/** The build wraps each `import()` in this, so that a chunk and its messages load in parallel and resolve together. */
async function importWithMessages<Module>(chunk: Promise<Module>, namespaces: string[]): Promise<Module> {
  const language = activeLanguage ?? getPreferredLanguage();
  for (const namespace of namespaces) requiredNamespaces.add(namespace);
  await Promise.all([chunk, ...namespaces.map((namespace) => loadNamespace(language, namespace))]);
  return chunk;
}

/** Must be called before the first `import()`. Resolves when the messages of the entry chunk have loaded. */
export function initializeI18n(): Promise<void> {
  Object.assign(globalThis, { importWithMessages });
  // If the new language fails to load, the page keeps the active one.
  const handleChange = (): void => void applyPreferredLanguage().catch(console.warn);
  subscribeToPreference('language', handleChange);
  addEventListener('languagechange', handleChange);
  return applyPreferredLanguage();
}
