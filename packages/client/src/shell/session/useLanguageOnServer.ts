import { useEffect } from 'react';
import { readStorageItem, writeStorageItem } from '../../base/browser/storage.ts';
import { useLanguage } from '../../base/i18n/useT.ts';
import { callApi } from '../../api/index.ts';

const KEY = 'evr.language.sent';

/**
 * Sends the UI language to the server when it changes, for the user's link previews. The server's default is English.
 */
export function useLanguageOnServer(userId: string | undefined): void {
  const language = useLanguage();
  useEffect(() => {
    const sentValue = `${userId} ${language}`;
    if (!userId || (readStorageItem(KEY) ?? `${userId} en`) === sentValue) return;
    callApi('PATCH /me/preferences', { body: { language } }).then(
      () => writeStorageItem(KEY, sentValue),
      () => undefined,
    );
  }, [userId, language]);
}
