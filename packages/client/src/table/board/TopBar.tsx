import type { GameEvent, View } from '@evr/game';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import { Dialog } from '../../base/design/Dialog.tsx';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useMuted } from '../../base/sound/useMuted.ts';
import { useOddsShown } from '../help/useOddsShown.ts';
import { Log } from '../inspect/Log.tsx';
import { PaceSettings } from '../playback/PaceSettings.tsx';
import { describeMatchPoint } from '../text/match-point.ts';
import { describePhase, describeTable } from '../text/summary.ts';

function Settings({ view }: { view: View }): ReactElement {
  const t = useT();
  const [muted, setMuted] = useMuted();
  const [oddsShown, setOddsShown] = useOddsShown();
  return (
    <>
      <div>
        <label className="check">
          <input type="checkbox" checked={!muted} onChange={() => setMuted(!muted)} />
          {t('table.settings.sound')}
        </label>
        <label className="check">
          <input type="checkbox" checked={oddsShown} onChange={() => setOddsShown(!oddsShown)} />
          {t('table.settings.odds')}
        </label>
      </div>
      <PaceSettings />
      <p className="hint">{t('table.settings.tips')}</p>
      <h3>{t('table.summary')}</h3>
      {describeTable(t, view).map((line) => (
        <p key={line} className="hint">
          {line}
        </p>
      ))}
    </>
  );
}

interface TopBarProps {
  view: View;
  events: readonly GameEvent[];
  toolbar: ReactNode;
}

export const TopBar = memo(function TopBar({ view, events, toolbar }: TopBarProps): ReactElement {
  const t = useT();
  const [open, setOpen] = useState<'log' | 'settings' | null>(null);
  const [muted, setMuted] = useMuted();
  const matchPoint = describeMatchPoint(t, view);
  const renderDialogButton = (name: 'log' | 'settings'): ReactElement => (
    <button
      className="button button--quiet button--icon"
      data-hint={name}
      aria-label={t(`table.${name}`)}
      title={t(`table.${name}`)}
      aria-haspopup="dialog"
      onClick={() => setOpen(name)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div className="table-top">
      <div className="table-top__tools">{toolbar}</div>
      <p className="table-top__phase">
        {matchPoint && <strong className="table-match-point">{matchPoint}</strong>}
        <span>{describePhase(t, view)}</span>
      </p>
      <div className="table-top__tools">
        {renderDialogButton('log')}
        <button
          className="button button--quiet button--icon table-top__mute"
          aria-label={t('table.mute')}
          title={t('table.mute')}
          aria-pressed={muted}
          onClick={() => setMuted(!muted)}
        >
          <Icon name={muted ? 'mute' : 'sound'} />
        </button>
        {renderDialogButton('settings')}
      </div>
      {open && (
        <Dialog title={t(`table.${open}`)} onClose={() => setOpen(null)}>
          {open === 'log' ? <Log events={events} /> : <Settings view={view} />}
        </Dialog>
      )}
    </div>
  );
});
