import { lazy } from 'react';

export const LazyPeopleDialog = lazy(async () => ({
  default: (await import('./PeopleDialog.tsx')).PeopleDialog,
}));
