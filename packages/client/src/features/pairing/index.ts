export { getLastTerms } from './challenge-terms.ts';
export { ChallengeDialog } from './ChallengeDialog.tsx';
export { QuickPairing } from './QuickPairing.tsx';
export { stopSearch, useSearchResumption } from './search.ts';
export { sendChallenge } from './send-challenge.ts';
export { WaitingPlayers } from './WaitingPlayers.tsx';
