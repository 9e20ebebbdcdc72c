import { getOpponent, SIDES, type Side } from '@evr/game';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon, type IconName } from '../../../base/art/Icon.tsx';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { LanguageSwitch } from '../../../shell/layout/LanguageSwitch.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { ReferenceDialog } from '../../../features/learn/index.ts';
import {
  applyResignation,
  SETUP_PATH,
  updateMatch,
  type LocalMatch,
} from '../../../features/device-matches/index.ts';
import { OpenClashSwitch } from './OpenClashSwitch.tsx';

interface DialogProps {
  match: LocalMatch;
  onClose: () => void;
}

function ResignDialog({ match, onClose }: DialogProps): ReactElement {
  const t = useT();
  const { bot } = match;
  const resignMatch = (side: Side): void => {
    onClose();
    updateMatch(match.id, (current) => applyResignation(current, side));
  };
  return (
    <Dialog title={t('local.resign.title')} onClose={onClose}>
      <p>{t(bot ? 'local.resign.toBot' : 'local.resign.who')}</p>
      <div className="stack">
        {(bot ? [getOpponent(bot.side)] : SIDES).map((side) => (
          <button key={side} className="button button--danger" onClick={() => resignMatch(side)}>
            {bot ? t('local.resign') : t('local.resign.side', { side })}
          </button>
        ))}
        <button className="button" onClick={onClose}>
          {t('local.resign.cancel')}
        </button>
      </div>
    </Dialog>
  );
}

type DialogName = 'menu' | 'rules' | 'cards' | 'resign';

function MenuDialog({
  match,
  onClose,
  onOpen,
  children,
}: DialogProps & { onOpen: (dialogName: DialogName) => void; children?: ReactNode }): ReactElement {
  const t = useT();
  const renderMenuItem = (dialogName: Exclude<DialogName, 'menu'>, icon: IconName): ReactElement => (
    <button className="button button--quiet" onClick={() => onOpen(dialogName)}>
      <Icon name={icon} />
      {t(`menu.${dialogName}`)}
    </button>
  );
  return (
    <Dialog title={t('menu.title')} onClose={onClose}>
      {match.bot?.style && <p className="hint">{t(`campaign.${match.bot.style}.lesson`)}</p>}
      <div className="menu">
        {children}
        {renderMenuItem('rules', 'book')}
        {renderMenuItem('cards', 'cards')}
        <LanguageSwitch />
        <Link href={SETUP_PATH} className="button button--quiet">
          <Icon name="plus" />
          {t('local.new')}
        </Link>
        {!match.state.result && renderMenuItem('resign', 'flag')}
      </div>
      {!match.bot && <OpenClashSwitch />}
    </Dialog>
  );
}

interface ToolbarProps {
  match: LocalMatch;
  /** Renders additional items at the top of the menu. */
  items?: (closeMenu: () => void) => ReactNode;
}

export function Toolbar({ match, items }: ToolbarProps): ReactElement {
  const t = useT();
  const [open, setOpen] = useState<DialogName | null>(null);
  const closeDialog = (): void => setOpen(null);
  return (
    <>
      <Link href="/" className="button button--quiet button--icon" aria-label={t('app.toHome')}>
        <Icon name="home" />
      </Link>
      <button
        className="button button--quiet button--icon"
        aria-label={t('menu.title')}
        aria-haspopup="dialog"
        onClick={() => setOpen('menu')}
      >
        <Icon name="menu" />
      </button>
      {open === 'menu' && (
        <MenuDialog match={match} onClose={closeDialog} onOpen={setOpen}>
          {items?.(closeDialog)}
        </MenuDialog>
      )}
      {(open === 'rules' || open === 'cards') && <ReferenceDialog book={open} onClose={closeDialog} />}
      {open === 'resign' && <ResignDialog match={match} onClose={closeDialog} />}
    </>
  );
}
