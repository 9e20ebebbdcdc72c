import { useState, type ReactElement } from 'react';
import { NextOpponentCard } from '../../features/campaign/index.ts';
import { listMatchesInProgress, UnfinishedMatches } from '../../features/device-matches/index.ts';
import { DailyPuzzleCard } from '../../features/puzzles/index.ts';

/** Offline activities for a returning visitor: unfinished matches, the daily puzzle and the campaign. */
export default function NextSteps(): ReactElement {
  const [unfinished] = useState(listMatchesInProgress);
  return (
    <>
      <UnfinishedMatches matches={unfinished} initialCount={1} />
      <DailyPuzzleCard linksToListWhenSolved />
      <NextOpponentCard />
    </>
  );
}
