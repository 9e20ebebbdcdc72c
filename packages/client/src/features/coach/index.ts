export { CoachPanel } from './CoachPanel.tsx';
export { formatPlayedMove } from './format-finding.ts';
export { formatReason } from './format-reason.ts';
export { formatTurn } from './format-turn.ts';
export { MoveComment } from './MoveComment.tsx';
export { useReview, type Review } from './useReview.ts';
export { WinProbabilityArea } from './WinProbabilityArea.tsx';
