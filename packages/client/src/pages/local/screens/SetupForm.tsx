import { SIDES, type MatchOptions } from '@evr/game';
import type { FormEvent, ReactElement } from 'react';
import { useLocation } from 'wouter';
import { usePreference } from '../../../base/browser/preferences.ts';
import { MoreOptions } from '../../../base/design/MoreOptions.tsx';
import { Segmented } from '../../../base/design/Segmented.tsx';
import { useT, type TextKey } from '../../../base/i18n/useT.ts';
import { LevelPicker, useBotLevel } from '../../../features/lobby/index.ts';
import { getStartMatchPath, type MatchSetup } from '../../../features/device-matches/index.ts';
import { LengthPicker } from '../../../features/match-length/index.ts';
import { OpenClashSwitch } from './OpenClashSwitch.tsx';

type Settings = MatchOptions & Pick<MatchSetup, 'side'> & { against: 'bot' | 'person' };

const DEFAULT_SETTINGS: Settings = { against: 'bot', side: 'random', targetVp: 7, reshuffle: 'whenEmpty' };

/** The form for a new device match. Its settings persist as a preference. */
export function SetupForm(): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  const [level] = useBotLevel();
  const [stored, setStored] = usePreference<Partial<Settings>>('localSettings', DEFAULT_SETTINGS);
  const settings = { ...DEFAULT_SETTINGS, ...stored };
  const { against, side, ...options } = settings;

  function renderSetting<Key extends keyof Settings>(
    key: Key,
    values: Settings[Key][],
    text: TextKey,
  ): ReactElement {
    return (
      <Segmented
        label={t(text)}
        options={values.map((value) => ({ value, label: t(`${text}.${value}` as TextKey) }))}
        value={settings[key]}
        onChange={(value) => setStored({ ...settings, [key]: value })}
      />
    );
  }

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    navigate(getStartMatchPath({ level: against === 'bot' ? level : null, side, options }), {
      replace: true,
    });
  }

  return (
    <form className="panel local-form" onSubmit={handleSubmit}>
      <h2>{t('local.new')}</h2>
      {renderSetting('against', ['bot', 'person'], 'local.against')}
      {against === 'bot' && <LevelPicker />}
      {against === 'person' && <OpenClashSwitch />}
      <LengthPicker
        terms={{ targetVp: options.targetVp, clock: 'none', againstBot: against === 'bot' }}
        onChange={(targetVp) => setStored({ ...settings, targetVp })}
      />
      <button className="button button--primary button--large">{t('local.start')}</button>
      {/* These follow the button, so that it is visible without scrolling on a small phone. */}
      <MoreOptions initiallyOpen={side !== 'random' || options.reshuffle !== 'whenEmpty'}>
        {against === 'bot' && renderSetting('side', [...SIDES, 'random'], 'create.side')}
        {renderSetting('reshuffle', ['whenEmpty', 'everyRound'], 'create.reshuffle')}
      </MoreOptions>
    </form>
  );
}
