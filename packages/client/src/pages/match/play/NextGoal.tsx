import { getOpponent } from '@evr/game';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useUser } from '../../../api/index.ts';
import { usePreference } from '../../../base/browser/preferences.ts';
import { useT } from '../../../base/i18n/useT.ts';
import {
  findNextChallenge,
  getCampaignPath,
  getOpponentName,
  useCampaign,
} from '../../../features/campaign/index.ts';
import { useDaily, useToday } from '../../../features/puzzles/index.ts';

/** One goal after a match: registering after a guest's first win, else a daily streak to keep, else the campaign. */
export default function NextGoal({ matchId, hasWon }: { matchId: string; hasWon: boolean }): ReactNode {
  const t = useT();
  const [user, campaign, daily] = [useUser(), useCampaign(), useDaily(useToday())];
  const [firstWinId, setFirstWinId] = usePreference('firstWin', '');
  const isFirstWin = hasWon && user?.kind === 'guest' && ['', matchId].includes(firstWinId);
  useEffect(() => {
    if (isFirstWin) setFirstWinId(matchId);
  }, [isFirstWin, matchId, setFirstWinId]);

  function getGoal(): { href: string; text: string } | null {
    if (isFirstWin) return { href: '/account', text: t('goal.keepName', { name: user.name }) };
    if (!campaign || !daily) return null;
    if (!daily.solved && daily.streak > 0)
      return { href: '/puzzles/daily', text: t('goal.streak', { streak: daily.streak }) };
    const { side, style } = findNextChallenge(campaign);
    return {
      href: getCampaignPath(side, style),
      text: t('goal.campaign', { name: getOpponentName(t, getOpponent(side), style) }),
    };
  }

  const goal = getGoal();
  return (
    <p className="hint">
      {goal && (
        <Link href={goal.href} className="link-button">
          {goal.text}
        </Link>
      )}
    </p>
  );
}
