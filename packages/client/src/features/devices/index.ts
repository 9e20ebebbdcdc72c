export { ContinueButton } from './ContinueButton.tsx';
export { parseLink, type ContinueLink } from './link.ts';
export {
  attemptAdoption,
  NO_GUESTS,
  OTHER_GUESTS_KEY,
  switchSession,
  switchToGuest,
  useAdoption,
} from './other-guests.ts';
export { StorageWarning } from './StorageWarning.tsx';
export { useSeatAtRisk } from './useSeatAtRisk.ts';
