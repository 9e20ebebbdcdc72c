import { SIDES, type Viewer } from '@evr/game';
import { DockButton } from '../input/DockButton.tsx';
import type { DockFrameProps } from '../input/DockFrame.tsx';
import type { Translate } from '../../base/i18n/useT.ts';
import type { Showdown } from '../playback/queue.ts';
import { getSideWords } from '../text/sides.ts';
import { describeTotals, describeVerdictReason } from '../text/verdict.ts';

function getCaption(t: Translate, { stage, decision }: Showdown, viewer: Viewer): [string, string] {
  if (!decision || stage === 'reveal') return [t('table.showdown.reveal'), t('table.showdown.reveal.text')];
  const { winner, strategies } = decision.result;
  switch (stage) {
    case 'assault': {
      const sides = SIDES.filter((side) => strategies[side] === 'assault');
      const lines = sides.map((side) => t('table.showdown.assault', getSideWords(t, side)));
      return [t('table.showdown.compare'), lines.join(' ')];
    }
    case 'compare':
      return [t('table.showdown.compare'), describeTotals(t, decision)];
    case 'deception':
      return [t('twist.caption'), t('table.why.deceived')];
    case 'award': {
      if (!winner) return [t('table.showdown.draw'), describeVerdictReason(t, decision)];
      const title = t(
        winner === viewer ? 'table.showdown.youWin' : 'table.showdown.win',
        getSideWords(t, winner),
      );
      return [title, describeVerdictReason(t, decision)];
    }
  }
}

export function getShowdownDock(
  t: Translate,
  showdown: Showdown,
  viewer: Viewer,
  skip: () => void,
): DockFrameProps {
  const [title, detail] = getCaption(t, showdown, viewer);
  const done = showdown.stage === 'award';
  return {
    mood: 'verdict',
    title,
    detail,
    echo: done,
    children: (
      <DockButton hint={done ? 'continue' : 'skip'} variant={done ? 'primary' : undefined} onPress={skip}>
        {t(done ? 'table.continue' : 'table.skip')}
      </DockButton>
    ),
  };
}
