import { lazy } from 'react';

export const LazyCreateDialog = lazy(async () => ({
  default: (await import('./CreateDialog.tsx')).CreateDialog,
}));
