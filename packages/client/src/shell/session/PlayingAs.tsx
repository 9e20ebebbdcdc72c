import { useState, type ReactElement } from 'react';
import { createLazyModuleHook } from '../../base/browser/lazy-module.ts';
import { SLOT, SlottedText } from '../../base/i18n/SlottedText.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useUser } from '../../api/index.ts';
import './playing-as.css';

const useNameDialog = createLazyModuleHook(() => import('./NameDialog.tsx'));

/** Shows the user's display name, and lets a guest change it. */
export function PlayingAs(): ReactElement {
  const t = useT();
  const user = useUser();
  const [editing, setEditing] = useState(false);
  const lazyModule = useNameDialog(editing);
  return (
    <div className="playing-as">
      <span>
        <SlottedText text={t(user ? 'name.playingAs' : 'name.noSignUp', { name: SLOT })}>
          {user && <bdi>{user.name}</bdi>}
        </SlottedText>
      </span>
      {user?.kind !== 'account' && (
        <button className="link-button" onClick={() => setEditing(true)}>
          {t(user ? 'name.change' : 'name.choose')}
        </button>
      )}
      {editing && typeof lazyModule === 'object' && (
        <lazyModule.NameDialog onClose={() => setEditing(false)} />
      )}
    </div>
  );
}
