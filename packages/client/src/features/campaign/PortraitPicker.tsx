import { STYLES } from '@evr/bots/campaign';
import { getOpponent, SIDES } from '@evr/game';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { invalidateQueries } from '../../api/index.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { defineProgressKind, flushProgress, SyncNotice, useProgress } from '../progress/index.ts';
import { useCampaign } from './campaign-progress.ts';
import { OpponentPortrait } from './OpponentPortrait.tsx';
import { getOpponentName } from './opponents.ts';
import './portraits.css';

/** Each choice is `<player's side>.<style>`, or null for no portrait. The latest applies. */
const portraitChoices = defineProgressKind(
  'portrait',
  (data): data is string | null => data === null || typeof data === 'string',
);

/** Lets the player choose a portrait among the campaign opponents that they have beaten. */
export function PortraitPicker(): ReactElement {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const campaign = useCampaign();
  const latest = useProgress(portraitChoices)?.at(-1);
  const beaten = SIDES.flatMap((side) =>
    STYLES.filter((style) => campaign?.getStars(side, style).includes('win')).map((style) => ({
      side,
      style,
    })),
  );

  async function choosePortrait(choice: string | null): Promise<void> {
    // Later than the previous choice, even if that came from a device whose clock is ahead.
    const at = Math.max(Date.now(), (latest?.at ?? 0) + 1);
    await portraitChoices.add(String(at), choice, at);
    await flushProgress();
    invalidateQueries('GET /players/:id/portrait');
  }

  return (
    <>
      <button className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('showcase.portrait')}
      </button>
      {isOpen && (
        <Dialog title={t('showcase.portrait')} onClose={() => setOpen(false)}>
          <p>{t('showcase.portrait.text')}</p>
          <div className="portrait-choices">
            {beaten.map(({ side, style }) => (
              <button
                key={`${side}.${style}`}
                className="button"
                aria-label={getOpponentName(t, getOpponent(side), style)}
                aria-pressed={latest?.data === `${side}.${style}`}
                onClick={() => void choosePortrait(`${side}.${style}`)}
              >
                <OpponentPortrait botSide={getOpponent(side)} style={style} />
              </button>
            ))}
          </div>
          <SyncNotice />
          <div className="actions">
            {latest?.data && (
              <button className="button" onClick={() => void choosePortrait(null)}>
                {t('showcase.portrait.remove')}
              </button>
            )}
            <Link href="/campaign" className={`button ${beaten.length === 0 ? 'button--primary' : ''}`}>
              {t('showcase.portrait.earn')}
            </Link>
          </div>
        </Dialog>
      )}
    </>
  );
}
