import type { ReactElement } from 'react';
import { useT, type Translate } from '../base/i18n/useT.ts';
import { getShowdownDock } from './dominance/showdown-dock.tsx';
import type { Playback } from './playback/queue.ts';
import type { TableProps } from './props.ts';
import { describeEvent } from './text/describe.ts';
import { describeResult } from './text/verdict.ts';
import { DockButton } from './input/DockButton.tsx';
import { DockFrame, type DockFrameProps } from './input/DockFrame.tsx';
import { getPickDock } from './input/pick-dock.tsx';
import { getTurnDock } from './input/turn-dock.tsx';
import type { Controls } from './input/useControls.ts';
import { getWaitingDock } from './input/waiting-dock.tsx';

interface DockProps {
  playback: Playback;
  controls: Controls;
  skip: () => void;
  halted: TableProps['halted'];
  /** Undefined if the table has no result screen. */
  onShowResult?: () => void;
}

function describeLatestEvent(t: Translate, { feed, appliedEventCount }: Playback): string | null {
  const event = feed.events.slice(0, appliedEventCount).findLast((item) => describeEvent(t, item));
  return event ? describeEvent(t, event) : null;
}

function getDockContent(
  t: Translate,
  { playback, controls, skip, halted, onShowResult }: DockProps,
): DockFrameProps {
  const { shown, showdown, feed } = playback;
  const { seat, asked, pick } = controls;
  if (showdown) return getShowdownDock(t, showdown, feed.viewer, skip);
  if (shown.result) {
    const children = onShowResult && (
      <DockButton hint="show-result" variant="primary" onPress={onShowResult}>
        {t('table.showResult')}
      </DockButton>
    );
    return {
      mood: 'verdict',
      title: t('table.phase.over'),
      detail: describeResult(t, shown.result),
      children,
    };
  }
  if (playback.isCatchingUp) {
    const children = (
      <DockButton hint="skip" onPress={skip}>
        {t('table.skip')}
      </DockButton>
    );
    return { title: t('table.catchUp'), detail: describeLatestEvent(t, playback), echo: true, children };
  }
  if (halted) return halted;
  if (!seat || !asked) return getWaitingDock(t, shown, controls, describeLatestEvent(t, playback));
  return pick ? getPickDock(t, feed.view, seat, controls, pick) : getTurnDock(t, feed.view, seat, controls);
}

/**
 * Always renders the same `DockFrame`, so that its live region and focused button stay mounted when the content
 * changes.
 */
export function Dock(props: DockProps): ReactElement {
  return <DockFrame {...getDockContent(useT(), props)} />;
}
