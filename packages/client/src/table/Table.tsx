import { mapSides, getOpponent, type Side } from '@evr/game';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from 'react';
import { createStore } from '../base/browser/store.ts';
import { useAfterFirstFrame } from '../base/browser/useAfterFirstFrame.ts';
import { EventScene } from '../base/art/EventScene.tsx';
import { ArtEnabledContext, useArtEnabled } from '../base/art/art-enabled.ts';
import { TranslatorContext, useT } from '../base/i18n/useT.ts';
import { Dock } from './Dock.tsx';
import { hasSmallTray } from './input/pick.ts';
import { Tray } from './input/Tray.tsx';
import { useControls } from './input/useControls.ts';
import { useAutoFocus } from './input/useAutoFocus.ts';
import { EventPanel } from './board/EventPanel.tsx';
import { Gauge } from './board/Gauge.tsx';
import type { TablePosition, TableHalf } from './board/half.ts';
import { PlayerPanel } from './board/PlayerPanel.tsx';
import { Row } from './board/Row.tsx';
import { TopBar } from './board/TopBar.tsx';
import { Log } from './inspect/Log.tsx';
import { Narrator } from './inspect/Narrator.tsx';
import type { Pile } from './inspect/PileDialog.tsx';
import { ZoomContext, type ZoomState } from './inspect/zoom.ts';
import { ZoomedCard } from './inspect/ZoomedCard.tsx';
import { isAtVerdict, isSettled } from './playback/queue.ts';
import { usePlayback } from './playback/usePlayback.ts';
import type { TableProps } from './props.ts';
import { useDeferredComponents } from './useDeferredComponents.ts';
import { describePrompt } from './text/prompts.ts';
import { describeStandings } from './text/summary.ts';
import { useSeatedT } from './text/useSeatedT.ts';
import { Tip } from './tips/Tip.tsx';
import './table.css';

export type { TableProps };

const DEFAULT_SCENE = 'battle-of-endor';

const isInside = (target: EventTarget, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** The game board. It renders a view and its events, and is independent of their source. */
export function Table(props: TableProps): ReactElement {
  return (
    <TranslatorContext value={useSeatedT(props)}>
      <ArtEnabledContext value={useAfterFirstFrame()}>
        <Board {...props} />
      </ArtEnabledContext>
    </TranslatorContext>
  );
}

/**
 * Children that do not depend on input state are memoised, so their props must be referentially stable across clicks.
 */
function Board(props: TableProps): ReactElement {
  const { viewer, view, events, cut, players, quiet = false } = props;
  const t = useT();
  const root = useRef<HTMLDivElement>(null);
  const seated = viewer === 'empire' || viewer === 'rebels';
  const bottom = props.bottom ?? (seated ? viewer : 'rebels');
  const pace = { bots: mapSides((side) => Boolean(players[side].bot)), waitsForInput: seated, quiet };
  const [playback, skip] = usePlayback({ viewer, view, events, cut }, pace, props.catchUp);
  const { shown, showdown, epoch } = playback;
  const controls = useControls(props, playback, skip);
  const appliedEvents = useMemo(
    () => events.slice(0, playback.appliedEventCount),
    [events, playback.appliedEventCount],
  );
  const isArtEnabled = useArtEnabled();
  const [zoom] = useState(() => createStore<ZoomState | null>(null));
  const [opened, setOpened] = useState<{ side: Side; pile: Pile } | 'events' | null>(null);
  const [resultHidden, setResultHidden] = useState(false);
  if (resultHidden && !shown.result) setResultHidden(false);

  const { MatchResult, Reveal, Motion, Sounds, EventsDialog, PileDialog } = useDeferredComponents(
    view,
    opened !== null,
  );

  const settled = isSettled(playback);
  const notifySettled = useEffectEvent(() => props.onSettled?.());
  useEffect(() => {
    if (settled) notifySettled();
  }, [settled, shown, epoch]);

  const { pick, seat } = controls;
  const result = quiet || resultHidden || !MatchResult ? null : shown.result;
  const tray = pick?.tray.length && !controls.trayHidden ? pick : null;
  const small = tray !== null && hasSmallTray(tray, shown);
  const acting = seat && shown.sides[seat].inPlay.some(({ id }) => id === controls.reading?.id);
  const focusKey = [
    controls.asked && controls.key,
    Boolean(showdown),
    Boolean(result),
    controls.confirmingPass,
    acting && controls.reading?.id,
  ];
  useAutoFocus(root, focusKey.join(), seated && !quiet);

  const skipAnimations = (): void => {
    if (!settled && !isAtVerdict(playback)) skip();
  };
  const handleEscape = (): void => {
    controls.cancelInput();
    skipAnimations();
  };

  const getHalf = (position: TablePosition): TableHalf => ({
    view: shown,
    position,
    side: position === 'top' ? getOpponent(bottom) : bottom,
  });
  const renderPanel = (half: TableHalf): ReactElement => (
    <PlayerPanel {...half} player={players[half.side]} onOpen={setOpened} />
  );

  return (
    <ZoomContext value={zoom}>
      <div className="table-frame">
        <div
          ref={root}
          className="table"
          data-phase={shown.phase}
          data-question={controls.asked && !controls.sent ? controls.key : undefined}
          data-picking-strategy={controls.asked?.kind === 'strategy' ? controls.asked.side : undefined}
          data-showdown={showdown ? true : undefined}
          data-behind={!settled || undefined}
          data-cover={result ? 'result' : tray ? (small ? 'row' : 'tray') : undefined}
          data-watching={!seated || quiet || undefined}
          onKeyDown={({ key, target }) =>
            key === 'Escape' && !isInside(target, 'dialog, .table-aside') && handleEscape()
          }
          onClick={({ target }) =>
            isInside(target, '.table-row, .table-gauge, .table-showdown') && skipAnimations()
          }
        >
          <div key={shown.event?.id} className="table-scene">
            {/* Before the first pick there is no scene, so that the illustrations load with the deferred components. */}
            {(shown.event ?? Motion) && <EventScene id={shown.event?.id ?? DEFAULT_SCENE} />}
          </div>
          <TopBar view={shown} events={appliedEvents} toolbar={props.toolbar} />
          <Narrator key={`narrator-${epoch}`} view={shown} events={appliedEvents} />
          <div className="table-banner">
            {props.banner}
            {props.showsTips && seated && !shown.result && (
              <Tip view={shown} side={viewer} questionKey={controls.asked && controls.key} />
            )}
          </div>
          <div className="table-rail">
            {renderPanel(getHalf('top'))}
            <EventPanel view={shown} onOpen={setOpened} />
            {renderPanel(getHalf('bottom'))}
          </div>
          <Row {...getHalf('top')} controls={controls} />
          <Gauge view={shown} bottom={bottom} showdown={showdown} />
          <Row {...getHalf('bottom')} controls={controls} />
          {showdown && Reveal && <Reveal view={shown} bottom={bottom} showdown={showdown} />}
          {tray && seat && (
            <Tray
              key={controls.key}
              pick={tray}
              controls={controls}
              small={small}
              prompt={describePrompt(t, view, seat)}
              totals={describeStandings(t, view)}
            />
          )}
          {result && MatchResult ? (
            <MatchResult {...props} view={shown} result={result} onHide={() => setResultHidden(true)} />
          ) : (
            <Dock
              playback={playback}
              controls={controls}
              skip={skip}
              halted={props.halted}
              onShowResult={quiet ? undefined : () => setResultHidden(false)}
            />
          )}
          <div className="table-aside">
            <h2>{t('table.log')}</h2>
            {isArtEnabled && <Log events={appliedEvents} />}
            {props.sidebar && <div className="table-aside__extra">{props.sidebar}</div>}
          </div>
          {opened === 'events' && EventsDialog && (
            <EventsDialog view={shown} onClose={() => setOpened(null)} />
          )}
          {opened && opened !== 'events' && PileDialog && (
            <PileDialog view={shown} {...opened} onClose={() => setOpened(null)} />
          )}
          {Motion && <Motion playback={playback} />}
          {Sounds && (
            <Sounds playback={playback} myTurn={controls.asked?.kind === 'turn'} playing={seated && !quiet} />
          )}
          <ZoomedCard />
        </div>
      </div>
    </ZoomContext>
  );
}
