import { readPreference, usePreference, writePreference } from '../../base/browser/preferences.ts';
import { useUser } from '../../api/index.ts';

const KEY = 'unsavedCode';

/** A recovery code that the user has not confirmed saving. `code` is undefined if the response was lost. */
export interface UnsavedCode {
  name: string;
  code?: string;
}

export const getUnsavedCode = (): UnsavedCode | null => readPreference<UnsavedCode | null>(KEY, null);

export const setUnsavedCode = (unsaved: UnsavedCode | null): void => writePreference(KEY, unsaved);

export function useUnsavedCode(): UnsavedCode | null {
  const user = useUser();
  const [unsaved] = usePreference<UnsavedCode | null>(KEY, null);
  return user?.kind === 'account' && unsaved?.name.toLowerCase() === user.name.toLowerCase() ? unsaved : null;
}
