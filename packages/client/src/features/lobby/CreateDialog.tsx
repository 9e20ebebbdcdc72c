import { SIDES } from '@evr/game';
import { DEFAULT_LIVE_CLOCK, VISIBILITIES, type CreateRequest } from '@evr/protocol';
import type { FormEvent, ReactElement } from 'react';
import { useLocation } from 'wouter';
import { usePreference } from '../../base/browser/preferences.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { MoreOptions } from '../../base/design/MoreOptions.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT, type TextKey } from '../../base/i18n/useT.ts';
import { useUser } from '../../api/index.ts';
import { getBotMatchPath } from '../device-matches/index.ts';
import { LengthPicker } from '../match-length/index.ts';
import { BestOfPicker } from '../series/index.ts';
import { ClockPicker } from './ClockPicker.tsx';
import { LevelPicker, useBotLevel } from './LevelPicker.tsx';
import { useStartMatch } from './useStartMatch.ts';
import './create.css';

type Choices = Required<Omit<CreateRequest, 'opponent'>> & { against: 'human' | 'bot' };

const DEFAULT_CHOICES: Choices = {
  against: 'human',
  side: 'random',
  visibility: 'private',
  clock: 'none',
  rated: false,
  bestOf: 1,
  targetVp: 7,
  reshuffle: 'whenEmpty',
};

/** The form for a new match. The last choices are stored as a preference. */
export function CreateDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const user = useUser();
  const [, navigate] = useLocation();
  const [level] = useBotLevel();
  const [stored, setStored] = usePreference<Partial<Choices>>('newMatch', DEFAULT_CHOICES);
  const { start, busy, error } = useStartMatch();
  const choices = { ...DEFAULT_CHOICES, ...stored };
  const { against, ...settings } = choices;
  const unrated = user?.kind !== 'account' ? 'needsAccount' : settings.clock === 'none' ? 'needsClock' : null;
  const rated = settings.rated && against === 'human' && !unrated;
  // A player who joins from the lobby agrees to one match only.
  const allowsSeries = against === 'human' && settings.visibility === 'private';
  const bestOf = allowsSeries ? settings.bestOf : 1;
  const { side, targetVp, reshuffle } = settings;

  function updateChoices(changed: Partial<Choices>): void {
    const goesPublic = changed.visibility === 'public' && settings.clock === 'none';
    setStored({ ...choices, ...changed, ...(goesPublic && { clock: DEFAULT_LIVE_CLOCK }) });
  }

  function renderChoice<Key extends keyof Choices>(
    key: Key,
    values: readonly Choices[Key][],
    hint?: string,
  ): ReactElement {
    return (
      <Segmented
        label={t(`create.${key}` as TextKey)}
        options={values.map((value) => ({ value, label: t(`create.${key}.${value}` as TextKey) }))}
        value={choices[key]}
        hint={hint}
        onChange={(value) => updateChoices({ [key]: value })}
      />
    );
  }

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    if (against === 'bot') navigate(getBotMatchPath(level, { side, targetVp, reshuffle }));
    else start({ ...settings, rated, bestOf });
  }

  return (
    <Dialog title={t('create.title')} onClose={onClose} className="create">
      <form className="create__form" onSubmit={handleSubmit}>
        {renderChoice('against', ['human', 'bot'])}
        {against === 'bot' ? (
          <LevelPicker />
        ) : (
          <>
            {renderChoice('visibility', VISIBILITIES, t(`create.visibilityHint.${settings.visibility}`))}
            <ClockPicker
              value={settings.clock}
              visibility={settings.visibility}
              onChange={(clock) => updateChoices({ clock })}
            />
          </>
        )}
        <LengthPicker
          terms={against === 'bot' ? { targetVp, clock: 'none', againstBot: true } : { ...settings, bestOf }}
          onChange={(targetVp) => updateChoices({ targetVp })}
        />
        {against === 'human' && (
          <label className="check">
            <input
              type="checkbox"
              checked={rated}
              disabled={unrated !== null}
              onChange={(event) => updateChoices({ rated: event.target.checked })}
            />
            <span>
              {t('create.rated')} <span className="hint">{unrated && t(`create.${unrated}`)}</span>
            </span>
          </label>
        )}
        <MoreOptions initiallyOpen={side !== 'random' || bestOf > 1 || reshuffle !== 'whenEmpty'}>
          {renderChoice('side', [...SIDES, 'random'])}
          {allowsSeries && <BestOfPicker value={bestOf} onChange={(bestOf) => updateChoices({ bestOf })} />}
          {renderChoice('reshuffle', ['whenEmpty', 'everyRound'])}
        </MoreOptions>
        <div className="create__submit">
          <ErrorMessage text={error} />
          <button className="button button--primary button--large" aria-disabled={busy}>
            {t('create.submit')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
