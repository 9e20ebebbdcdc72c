import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import type { Timeline } from './position/timeline.ts';
import type { Cursor } from './useCursor.ts';
import './controls.css';

interface ControlsProps {
  cursor: Cursor;
  timeline: Timeline;
  /** Drawn behind the scrubber. */
  backdrop: ReactNode;
  before: ReactNode;
  after: ReactNode;
}

export function Controls({ cursor, timeline, backdrop, before, after }: ControlsProps): ReactElement {
  const t = useT();
  const { position, playing } = cursor;
  const { last, roundStarts } = timeline;
  const { round } = timeline.getFrame(position).view;
  const [atStart, atEnd] = [position === 0, position === last];

  // Uses `aria-disabled`, because a `disabled` button would lose focus at either end of the match.
  const renderButton = (
    icon: IconName,
    label: string,
    onClick: () => void,
    isDisabled = false,
  ): ReactElement => (
    <button
      className={`button button--icon ${icon === 'play' || icon === 'pause' ? 'button--primary' : 'button--quiet'}`}
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <section className="replay-controls" aria-label={t('replay.controls')}>
      <div className="replay-scrubber">
        <div className="replay-scrubber__track" aria-hidden="true">
          {backdrop}
          {roundStarts.map((start) => (
            <i key={start} style={{ left: `${(100 * start) / (last || 1)}%` }} />
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={last}
          value={position}
          aria-label={t('replay.position')}
          aria-valuetext={t('replay.positionText', { move: position, last, round })}
          onChange={(event) => cursor.jumpTo(event.target.valueAsNumber)}
        />
      </div>
      <p className="replay-count" aria-hidden="true">
        <b>{position}</b>/{last}
      </p>
      <div className="replay-controls__row">
        <div className="replay-controls__side">{before}</div>
        <div className="replay-transport">
          {renderButton('first', t('replay.previousRound'), () => cursor.stepByRound(-1), atStart)}
          {renderButton('previous', t('replay.previousMove'), () => cursor.stepBy(-1), atStart)}
          {renderButton(
            playing ? 'pause' : 'play',
            t(playing ? 'replay.pause' : 'replay.play'),
            cursor.togglePlay,
          )}
          {renderButton('next', t('replay.nextMove'), () => cursor.stepBy(1), atEnd)}
          {renderButton('last', t('replay.nextRound'), () => cursor.stepByRound(1), atEnd)}
        </div>
        <div className="replay-controls__side">{after}</div>
      </div>
    </section>
  );
}
