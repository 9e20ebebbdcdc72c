import { hasCapacity, type Side, type View } from '@evr/game';
import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { computePlayOdds } from '../help/odds.ts';
import { OddsChart } from '../help/OddsChart.tsx';
import { useOddsShown } from '../help/useOddsShown.ts';
import { DockButton } from './DockButton.tsx';
import type { Controls } from './useControls.ts';

export function TurnButtons({
  view,
  seat,
  controls,
}: {
  view: View;
  seat: Side;
  controls: Controls;
}): ReactElement {
  const t = useT();
  const [oddsShown] = useOddsShown();
  const canPlay = controls.isMoveAllowed({ type: 'play' });
  const canPass = controls.isMoveAllowed({ type: 'pass' });
  const odds = oddsShown && hasCapacity(view, seat) ? computePlayOdds(view, seat) : null;
  // Play is not the primary button if every possible draw exceeds the objective.
  const alwaysGoesOver = odds !== null && odds.over === odds.cards;
  return (
    <>
      <DockButton
        hint="play"
        variant={alwaysGoesOver ? undefined : 'primary'}
        disabled={!canPlay}
        landing={canPlay}
        onPress={() => controls.attemptMove({ type: 'play' })}
      >
        {t('table.play')}
        {odds && <small>{t('table.odds.over', { chance: odds.over / odds.cards })}</small>}
      </DockButton>
      {odds && <OddsChart odds={odds} />}
      {controls.isPassQueued || controls.canQueuePass ? (
        <DockButton hint="queue-pass" pressed={controls.isPassQueued} onPress={controls.toggleQueuedPass}>
          {t('table.queuePass')}
          <small>{t(controls.isPassQueued ? 'table.queuePass.on' : 'table.queuePass.off')}</small>
        </DockButton>
      ) : (
        <DockButton
          hint="pass"
          disabled={!canPass}
          landing={canPass}
          onPress={() => controls.attemptMove({ type: 'pass' })}
        >
          {t('table.pass')}
          {view.passed && view.turn === seat && <small>{t('table.pass.ends')}</small>}
        </DockButton>
      )}
    </>
  );
}
