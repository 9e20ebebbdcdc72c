import type { Translate } from '@evr/i18n';
import { createContext, useContext } from 'react';
import { createStore, useStore } from '../browser/store.ts';

export type { TextKey, Translate } from '@evr/i18n';

export const currentTexts = createStore<{ language: string; t: Translate }>({
  language: 'en',
  t: Object.assign((key: string) => key, { locale: 'en' }),
});

/** Overrides the translator for a subtree. The table uses it to provide one that knows the players' names. */
export const TranslatorContext = createContext<Translate | null>(null);

export function useT(): Translate {
  const { t } = useStore(currentTexts);
  return useContext(TranslatorContext) ?? t;
}

/** The current language code, for `Intl`. */
export const useLanguage = (): string => useStore(currentTexts).language;
