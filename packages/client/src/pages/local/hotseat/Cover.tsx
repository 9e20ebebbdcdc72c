import { type GameEvent, type Side } from '@evr/game';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { SideMark } from '../../../base/art/SideMark.tsx';
import { useT, type Translate } from '../../../base/i18n/useT.ts';
import { describeEvent } from '../../../table/text/describe.ts';
import { getVisibleEvents, type LocalMatch } from '../../../features/device-matches/index.ts';
import { isPublicDecision } from './handover.ts';
import './cover.css';

interface FrameProps {
  side?: Side;
  title: string;
  toolbar: ReactNode;
  children: ReactNode;
}

function Frame({ side, title, toolbar, children }: FrameProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  // Focuses the heading, not the button: a repeated Enter key would dismiss the cover for the wrong player.
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <div className="local-cover" data-side={side}>
      <div className="local-cover__tools">{toolbar}</div>
      <div className="panel local-cover__panel">
        <div className="local-cover__marks">
          {side !== 'rebels' && <SideMark side="empire" />}
          {side !== 'empire' && <SideMark side="rebels" />}
        </div>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {children}
      </div>
    </div>
  );
}

const MAX_RECENT_EVENTS = 3;

/** Describes the last round's result outside the Clash, and during it the events since the last move by `side`. */
function describeRecentEvents(t: Translate, match: LocalMatch, side: Side): string[] {
  const since = match.steps.findLastIndex((step) => step.side === side) + 1;
  const events: GameEvent[] =
    match.state.phase === 'clash'
      ? getVisibleEvents({ start: null, steps: match.steps.slice(since) }, 'spectator')
      : getVisibleEvents(match, 'spectator')
          .filter(({ type }) => type === 'roundDecided')
          .slice(-1);
  return events.flatMap((event) => describeEvent(t, event) ?? []).slice(-MAX_RECENT_EVENTS);
}

interface CoverProps {
  match: LocalMatch;
  side: Side;
  toolbar: ReactNode;
  onDismiss: () => void;
  /** Undefined if the open Clash preference is already on. */
  onPlayOpenly?: () => void;
}

export function Cover({ match, side, toolbar, onDismiss, onPlayOpenly }: CoverProps): ReactElement {
  const t = useT();
  const recentEvents = describeRecentEvents(t, match, side);
  const { phase, sides } = match.state;
  return (
    <Frame side={side} title={t('local.cover.title', { side })} toolbar={toolbar}>
      <p>{t('local.cover.text', { side, task: sides[side].asked?.kind ?? 'turn' })}</p>
      <button className="button button--primary button--large" data-hint="lift" onClick={onDismiss}>
        <Icon name="eye" />
        {t('local.cover.lift', { side })}
      </button>
      {recentEvents.length > 0 && (
        <p className="local-cover__news">
          <b>{t(phase === 'clash' ? 'local.cover.latest' : 'local.cover.lastRound')}</b>{' '}
          {recentEvents.join(' ')}
        </p>
      )}
      {onPlayOpenly && phase === 'clash' && isPublicDecision(match.state, side) && (
        <div className="local-cover__open">
          <button className="button" data-hint="open-clash" onClick={onPlayOpenly}>
            {t('local.openClash')}
          </button>
          <p className="hint">{t('local.openClash.hint')}</p>
        </div>
      )}
    </Frame>
  );
}

export function RevealPrompt({
  toolbar,
  onDismiss,
}: Pick<CoverProps, 'toolbar' | 'onDismiss'>): ReactElement {
  const t = useT();
  return (
    <Frame title={t('local.gather.title')} toolbar={toolbar}>
      <p>{t('local.gather.text')}</p>
      <button className="button button--primary button--large" data-hint="lift" onClick={onDismiss}>
        {t('local.gather.lift')}
      </button>
    </Frame>
  );
}
