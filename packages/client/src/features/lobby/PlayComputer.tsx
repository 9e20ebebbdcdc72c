import type { BotLevel } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { LevelPicker, useBotLevel } from './LevelPicker.tsx';
import './play-computer.css';

interface PlayComputerProps {
  label: string;
  busy: boolean;
  onPlay: (level: BotLevel) => void;
}

/** A button that starts a bot match, grouped with the level picker. */
export function PlayComputer({ label, busy, onPlay }: PlayComputerProps): ReactElement {
  const [level] = useBotLevel();
  return (
    <div className="play-computer">
      <button className="button button--large" aria-disabled={busy} onClick={() => onPlay(level)}>
        <Icon name="bot" />
        {label}
      </button>
      <LevelPicker hideLabel />
    </div>
  );
}
