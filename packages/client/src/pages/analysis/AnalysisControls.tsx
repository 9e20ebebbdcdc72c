import { generateSeed, getOpponent } from '@evr/game';
import type { AnalysisOrigin, PositionSetup } from '@evr/protocol';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Icon, type IconName } from '../../base/art/Icon.tsx';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import { useT } from '../../base/i18n/useT.ts';
import {
  createDefaultSetup,
  getAnalysisPath,
  getLine,
  getNode,
  getPath,
  isEditable,
  ROOT_ID,
  serializeStudy,
  toSetup,
  type Study,
} from '../../features/analysis/index.ts';

const STEP_KEYS = { first: 'Home', previous: 'ArrowLeft', next: 'ArrowRight', last: 'End' } as const;
const STEPS = ['first', 'previous', 'next', 'last'] as const satisfies IconName[];

/** The selected position, or else its nearest editable ancestor. */
function createDraft({ tree, cursor }: Study): PositionSetup {
  const state = getPath(tree, cursor)
    .map((id) => getNode(tree, id).position.state)
    .findLast(isEditable);
  return state ? toSetup(state) : createDefaultSetup();
}

interface AnalysisControlsProps {
  study: Study;
  onChange: (study: Study) => void;
  onOpen: (origin: AnalysisOrigin) => void;
}

/** The bottom bar: the menu, the steps along the line with their keys, and sharing. */
export function AnalysisControls({ study, onChange, onOpen }: AnalysisControlsProps): ReactElement {
  const t = useT();
  const { tree, cursor } = study;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [sharedPath, setSharedPath] = useState<string | null>(null);
  const { edge, children, position } = getNode(tree, cursor);
  const targets = {
    first: ROOT_ID,
    previous: edge?.parent ?? cursor,
    next: children[0] ?? cursor,
    last: getLine(tree, cursor).at(-1) ?? cursor,
  };

  const handleKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const step = STEPS.find((each) => STEP_KEYS[each] === event.key);
    if (!step || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.closest('dialog, textarea, input:focus-visible'))
      return;
    event.preventDefault();
    onChange({ ...study, cursor: targets[step] });
  });
  useEffect(() => {
    document.addEventListener('keydown', handleKeyDown);
    return () => document.removeEventListener('keydown', handleKeyDown);
  }, []);

  function renderMenuItem(icon: IconName, label: string, runAction: () => void): ReactElement {
    const handleClick = (): void => {
      setMenuOpen(false);
      runAction();
    };
    return (
      <button className="button" onClick={handleClick}>
        <Icon name={icon} />
        {label}
      </button>
    );
  }

  return (
    <nav className="analysis-controls" aria-label={t('analysis.controls')}>
      <button className="button button--quiet analysis-controls__end" onClick={() => setMenuOpen(true)}>
        <Icon name="menu" />
        {t('analysis.menu')}
      </button>
      {STEPS.map((step) => (
        <button
          key={step}
          className="button button--quiet button--icon"
          aria-label={t(`analysis.${step}`)}
          title={t(`analysis.${step}`)}
          aria-disabled={targets[step] === cursor}
          onClick={() => onChange({ ...study, cursor: targets[step] })}
        >
          <Icon name={step} />
        </button>
      ))}
      <button
        className="button button--quiet analysis-controls__end"
        onClick={() => void getAnalysisPath(serializeStudy(study)).then(setSharedPath)}
      >
        <Icon name="share" />
        {t('analysis.share')}
      </button>
      {isMenuOpen && (
        <Dialog title={t('analysis.title')} onClose={() => setMenuOpen(false)}>
          {renderMenuItem('cards', t('analysis.editor'), () =>
            onChange({ ...study, draft: createDraft(study) }),
          )}
          {renderMenuItem('plus', t('analysis.newMatch'), () =>
            onOpen({
              kind: 'match',
              options: position.state.options,
              seed: generateSeed(),
              entropy: { empire: '', rebels: '' },
            }),
          )}
          {renderMenuItem('swap', t('analysis.flip'), () =>
            onChange({ ...study, bottom: getOpponent(study.bottom) }),
          )}
          <p className="hint analysis-keys">{t('analysis.keys')}</p>
        </Dialog>
      )}
      {sharedPath && (
        <Dialog title={t('analysis.share')} onClose={() => setSharedPath(null)}>
          <p>{t('analysis.share.text')}</p>
          <ShareLink
            primary
            url={toSiteUrl(sharedPath)}
            label={t('analysis.share.link')}
            message={t('analysis.share.message')}
          />
        </Dialog>
      )}
    </nav>
  );
}
