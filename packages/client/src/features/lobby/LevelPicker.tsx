import { BOT_LEVELS, type BotLevel } from '@evr/protocol';
import type { ReactElement } from 'react';
import { usePreference } from '../../base/browser/preferences.ts';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';

/** The last selected bot level, shared by all pickers. */
export function useBotLevel(): [BotLevel, (level: BotLevel) => void] {
  const [stored, setStored] = usePreference<string>('botLevel', 'easy');
  return [BOT_LEVELS.find((level) => level === stored) ?? 'easy', setStored];
}

export function LevelPicker({ hideLabel }: { hideLabel?: boolean }): ReactElement {
  const t = useT();
  const [level, setLevel] = useBotLevel();
  const options = BOT_LEVELS.map((value) => ({ value, label: t(`lobby.level.${value}`) }));
  return (
    <Segmented
      label={t('lobby.level')}
      hideLabel={hideLabel}
      options={options}
      value={level}
      onChange={setLevel}
    />
  );
}
