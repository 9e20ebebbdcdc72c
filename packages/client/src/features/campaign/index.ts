export {
  awardStars,
  findNextChallenge,
  STARS,
  useCampaign,
  type Campaign,
  type Star,
} from './campaign-progress.ts';
export { computeEarnedStars } from './earned-stars.ts';
export { NextOpponentCard } from './NextOpponentCard.tsx';
export { OpponentPortrait } from './OpponentPortrait.tsx';
export { getCampaignPath, getOpponentId, getOpponentName } from './opponents.ts';
export { StarGoals } from './StarGoals.tsx';
export { StarMark, Stars } from './Stars.tsx';
export { PlayerPortrait } from './PlayerPortrait.tsx';
export { PortraitPicker } from './PortraitPicker.tsx';
