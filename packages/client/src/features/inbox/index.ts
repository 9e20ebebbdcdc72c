export { InboxController } from './InboxController.tsx';
export { OwnMatches } from './OwnMatches.tsx';
