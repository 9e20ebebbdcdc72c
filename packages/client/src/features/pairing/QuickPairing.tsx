import { DEFAULT_OPTIONS } from '@evr/game';
import { useId, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useInbox } from '../../shell/inbox/state.ts';
import { useGoToMatch } from '../../shell/inbox/useGoToMatch.ts';
import { getSignInPath } from '../../shell/players/paths.ts';
import { useUser } from '../../api/index.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { takeOrOpenSeat } from '../lobby/index.ts';
import { OthersOnline } from './OthersOnline.tsx';
import { PresetPicker } from './PresetPicker.tsx';
import { findPreset, PRESETS, usePreset, type PresetName } from './presets.ts';
import { startSearch, stopSearch } from './search.ts';
import './quick-pairing.css';

/** Enters the pool on a preset's terms. Pressing the same button again ends a search. */
export function QuickPairing(): ReactElement {
  const t = useT();
  const label = useId();
  const user = useUser();
  const [path] = useLocation();
  const goToMatch = useGoToMatch();
  const { seek } = useInbox();
  const current = seek && (seek.rated ? 'rated' : 'casual');
  const [storedPreset, storePreset] = usePreset();
  // A search may have been started on another device.
  const preset = (seek && findPreset(seek)) ?? storedPreset;
  const { run, busy, error } = useAction();

  /** A search ends when its user leaves, so terms with days for a move open a seat instead. */
  async function enterPool(name: PresetName, rated: boolean): Promise<void> {
    // If the user already has a live match, the response names it.
    if (name !== 'daily') return goToMatch((await startSearch({ ...PRESETS[name], rated })).match);
    if (seek) await stopSearch();
    goToMatch(await takeOrOpenSeat({ ...DEFAULT_OPTIONS, ...PRESETS[name], rated }));
  }

  const toggleSearch = (kind: 'casual' | 'rated'): Promise<unknown> =>
    current === kind ? stopSearch() : enterPool(preset, kind === 'rated');

  function selectPreset(name: PresetName): void {
    storePreset(name);
    if (seek) run(() => (name === 'daily' ? stopSearch() : enterPool(name, seek.rated)));
  }

  const renderButton = (kind: 'casual' | 'rated'): ReactElement => (
    <button
      className="button"
      aria-pressed={current === kind}
      aria-disabled={busy}
      // Ignore the second click of a double click, which would cancel the search.
      onClick={({ detail }) => detail < 2 && run(() => toggleSearch(kind))}
    >
      {t(`pairing.${kind}`)}
    </button>
  );

  return (
    <>
      <div className="quick-pairing" role="group" aria-labelledby={label}>
        <span>
          <Icon name="search" />
          <span>
            <span id={label}>{t('pairing.quick')}</span>
            <OthersOnline />
          </span>
        </span>
        {renderButton('casual')}
        {user?.kind === 'account' ? (
          renderButton('rated')
        ) : (
          <Link href={getSignInPath(path)} className="button" title={t('error.needsAccount')}>
            <Icon name="lock" />
            {t('pairing.rated')}
          </Link>
        )}
        <PresetPicker value={preset} onChange={selectPreset} />
      </div>
      <ErrorMessage text={error} />
    </>
  );
}
